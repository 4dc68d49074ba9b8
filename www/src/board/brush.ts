// Paints the shapes that the core has laid out. `src/wasm/shapes.rs` says how they are packed.
import type { Figures } from '../core';

export type Shapes = ReturnType<Figures['backdrop']>;

const [BOX, BARS, LINE, CURVE, TEXT] = [0, 1, 2, 3, 4];
/** A text in a wide font may take this much more than its room, in ems, before it is squeezed. */
const SLACK = 0.3;

/** A canvas outside the page, for pixels that are made once or scaled. */
export function offscreen(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

function cssColour(rgba: number): string {
  return `#${rgba.toString(16).padStart(8, '0')}`;
}

export class Brush {
  readonly #context: CanvasRenderingContext2D;
  /** One for each image of a step. They are kept, as the next step's are of the same sizes. */
  readonly #scratch: CanvasRenderingContext2D[] = [];

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
  }

  paint([numbers, ...contents]: Shapes, family: string): void {
    const context = this.#context;
    let [at, content, images, lastFill, lastFont] = [0, 0, 0, 0, ''];
    const next = () => numbers[at++] ?? 0;
    const list = () => {
      const length = next();
      at += length;
      return numbers.subarray(at - length, at);
    };
    context.lineJoin = 'round';
    context.textAlign = 'center';
    while (at < numbers.length) {
      const [kind, fill, edge, width, dashes, own] = [next(), next(), next(), next(), list(), list()];
      if (fill !== lastFill) context.fillStyle = cssColour(fill);
      lastFill = fill;
      if (kind === BARS) {
        this.#bars(own);
      } else if (kind === TEXT) {
        const [x = 0, y = 0, size = 0, room = 0, bold] = own;
        const font = `${bold ? 700 : 400} ${size}px ${family}`;
        if (font !== lastFont) context.font = font;
        lastFont = font;
        context.fillText(contents[content++] as string, x, y, room > 0 ? room + SLACK * size : undefined);
      } else if (kind > TEXT) {
        this.#image(own, contents[content++] as Uint8ClampedArray<ArrayBuffer>, images++);
      } else {
        this.#trace(kind, own);
        if (fill) context.fill();
        if (edge) this.#stroke(edge, width, dashes);
      }
    }
  }

  #bars(sides: Float64Array): void {
    for (let at = 0; at < sides.length; at += 4) {
      this.#context.fillRect(sides[at] ?? 0, sides[at + 1] ?? 0, sides[at + 2] ?? 0, sides[at + 3] ?? 0);
    }
  }

  #trace(kind: number, own: Float64Array): void {
    const context = this.#context;
    const [x = 0, y = 0, a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = own;
    context.beginPath();
    if (kind === BOX) context.roundRect(x, y, a, b, c);
    else context.moveTo(x, y);
    if (kind === CURVE) context.bezierCurveTo(a, b, c, d, e, f);
    if (kind === LINE) for (let at = 2; at < own.length; at += 2) context.lineTo(own[at] ?? 0, own[at + 1] ?? 0);
  }

  #stroke(colour: number, width: number, dashes: Float64Array): void {
    const context = this.#context;
    context.strokeStyle = cssColour(colour);
    context.lineWidth = width;
    context.lineCap = dashes.length > 0 ? 'butt' : 'round';
    context.setLineDash(Array.from(dashes, (length) => length * width));
    context.stroke();
  }

  #image(own: Float64Array, pixels: Uint8ClampedArray<ArrayBuffer>, index: number): void {
    if (pixels.length === 0) return;
    const [x = 0, y = 0, width = 0, height = 0, columns = 1, smooth] = own;
    const image = new ImageData(pixels, columns);
    let scratch = this.#scratch[index];
    if (scratch?.canvas.width !== image.width || scratch.canvas.height !== image.height) {
      scratch = this.#scratch[index] = offscreen(image.width, image.height);
    }
    scratch.putImageData(image, 0, 0);
    this.#context.imageSmoothingEnabled = Boolean(smooth);
    this.#context.drawImage(scratch.canvas, x, y, width, height);
  }
}
