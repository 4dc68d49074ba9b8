import { withPaths } from '../board/paths';
import { offscreen, type Surface } from '../board/pen';
import type { Size } from '../board/viewport';

type Attributes = Record<string, string | number | undefined>;

/** A rectangle at least this thick, in CSS pixels, is a block rather than a line. */
const BLOCK = 8;

/** Runs the canvas's own painters, and gives what they painted as SVG. */
export function recordSvg(size: Size, ratio: number, title: string, paint: (surface: Surface) => void): string {
  const surface = new SvgSurface(size, ratio);
  withPaths(SvgPath, () => paint(surface));
  const root = { xmlns: 'http://www.w3.org/2000/svg', ...size, viewBox: `0 0 ${size.width} ${size.height}` };
  return `${tag('svg', root, ['', tag('title', {}, escaped(title)), ...surface.finish(), ''].join('\n'))}\n`;
}

/** A path that writes itself down. */
class SvgPath extends Path2D {
  data = '';

  override moveTo(x: number, y: number): void {
    this.data += command('M', x, y);
  }

  override lineTo(x: number, y: number): void {
    this.data += command(this.data ? 'L' : 'M', x, y);
  }

  override bezierCurveTo(...points: Parameters<Path2D['bezierCurveTo']>): void {
    this.data += command('C', ...points);
  }

  override roundRect(x: number, y: number, width: number, height: number, radius: number): void {
    const r = Math.min(radius, width / 2, height / 2);
    const corner = (dx: number, dy: number) => command('a', r, r, 0, 0, 1, dx, dy);
    this.data += command('M', x + r, y) + command('H', x + width - r) + corner(r, r);
    this.data += command('V', y + height - r) + corner(-r, r) + command('H', x + r) + corner(-r, -r);
    this.data += `${command('V', y + r)}${corner(r, -r)}Z`;
  }
}

class SvgSurface implements Surface {
  globalAlpha = 1;
  fillStyle = '';
  strokeStyle = '';
  lineWidth = 1;
  lineJoin: CanvasLineJoin = 'round';
  lineCap: CanvasLineCap = 'round';
  textAlign: CanvasTextAlign = 'center';
  font = '';
  imageSmoothingEnabled = true;
  readonly canvas: Size;
  readonly #ratio: number;
  readonly #ruler = offscreen(1, 1);
  readonly #elements: string[] = [];
  #dashes: number[] = [];
  /** A run of rectangles in one ink becomes one path, which leaves no seams between them at any zoom. */
  #run: { fill: string; opacity: number | undefined; d: string; thinnest: number } | null = null;

  constructor({ width, height }: Size, ratio: number) {
    this.canvas = { width: width * ratio, height: height * ratio };
    this.#ratio = ratio;
  }

  finish(): string[] {
    this.#endRun();
    return this.#elements;
  }

  getTransform(): DOMMatrix {
    return new DOMMatrix().scale(this.#ratio);
  }

  setLineDash(dashes: number[]): void {
    this.#dashes = dashes;
  }

  measureText(text: string): TextMetrics {
    this.#ruler.font = this.font;
    return this.#ruler.measureText(text);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    if (this.#run?.fill !== this.fillStyle || this.#run.opacity !== this.#opacity) this.#endRun();
    this.#run ??= { fill: this.fillStyle, opacity: this.#opacity, d: '', thinnest: Infinity };
    this.#run.thinnest = Math.min(this.#run.thinnest, width, height);
    this.#run.d += `${command('M', x, y)}${command('H', x + width)}${command('V', y + height)}${command('H', x)}Z`;
  }

  fill(path: Path2D): void {
    this.#add('path', { fill: this.fillStyle, d: dataOf(path) });
  }

  stroke(path: Path2D): void {
    if (dataOf(path) === '') return;
    this.#add('path', {
      fill: 'none',
      stroke: this.strokeStyle,
      'stroke-width': this.lineWidth,
      'stroke-linejoin': this.lineJoin,
      'stroke-linecap': this.lineCap,
      'stroke-dasharray': this.#dashes.map(rounded).join(' ') || undefined,
      d: dataOf(path),
    });
  }

  fillText(text: string, x: number, y: number): void {
    // Slide programs do not read the `font` shorthand.
    const [, weight, size, family] = this.font.match(/^(\d+) ([\d.]+)px (.*)$/) ?? [];
    const font = { 'font-weight': weight, 'font-size': Number(size), 'font-family': family };
    this.#add('text', { x, y, fill: this.fillStyle, 'text-anchor': 'middle', ...font }, escaped(text));
  }

  drawImage(source: HTMLCanvasElement, x: number, y: number, width: number, height: number): void {
    // Unsmoothed pixels make a moiré where the picture is shown with less than a screen pixel for each.
    const style = width >= 2 * source.width ? 'image-rendering:pixelated' : undefined;
    this.#add('image', { x, y, width, height, style, preserveAspectRatio: 'none', href: source.toDataURL() });
  }

  get #opacity(): number | undefined {
    return this.globalAlpha < 1 ? this.globalAlpha : undefined;
  }

  #add(name: string, attributes: Attributes, content = ''): void {
    this.#endRun();
    this.#elements.push(tag(name, { opacity: this.#opacity, ...attributes }, content));
  }

  #endRun(): void {
    if (!this.#run) return;
    const { thinnest, ...shape } = this.#run;
    // Smoothed edges let the floor show round blocks. Thin lines need smoothing, or they vanish when scaled down.
    this.#elements.push(tag('path', { 'shape-rendering': thinnest >= BLOCK ? 'crispEdges' : undefined, ...shape }));
    this.#run = null;
  }
}

function dataOf(path: Path2D): string {
  if (path instanceof SvgPath) return path.data;
  throw new Error('a path was not made by newPath, so it cannot be written as SVG');
}

function rounded(number: number): number {
  return Math.round(number * 100) / 100;
}

function command(letter: string, ...numbers: number[]): string {
  return letter + numbers.map(rounded).join(' ');
}

function tag(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`,
  );
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

/** XML has no way at all to write most control characters. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
