import type { Spot } from '../../board/viewport';
import type { Place, Target } from './drawn-graph';
import type { Surface } from './surface';

const SVG = 'http://www.w3.org/2000/svg';
/** Between a token and the ring round it, in CSS pixels. */
const GAP = 4;

function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

function ring({ x, y, width, height }: Spot, gap: number, kind: string): SVGElement {
  const size = { width: width + 2 * gap, height: height + 2 * gap };
  return shape('rect', { class: kind, x: x - size.width / 2, y: y - size.height / 2, ...size, rx: size.height / 2 });
}

/** From rim to rim, if the two are that far apart. */
function band(from: Spot, to: Spot): SVGElement[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const share = (from.height / 2 + GAP) / length;
  const along = (part: number) => `${from.x + (to.x - from.x) * part} ${from.y + (to.y - from.y) * part}`;
  return share < 0.5 ? [shape('path', { class: 'band', d: `M${along(share)}L${along(1 - share)}` })] : [];
}

function loop({ x, y, height }: Spot): SVGElement {
  const [side, top] = [height / 4, y - height / 2 - GAP];
  const d = `M${x - side} ${top}c${-height / 2} ${-height} ${height} ${-height} ${2 * side} 0`;
  return shape('path', { class: 'band', d });
}

/** Shows, over the canvas, what a press or a release would act on. */
export class Guide {
  readonly element = shape('svg', { class: 'guide', 'aria-hidden': 'true' });
  readonly #surface: Surface;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  /** With `from`, an edge is on its way from there to the target. */
  show(target?: Target, from?: Place): void {
    const spotOf = (place: Place) => this.#surface.spotOf(place);
    const line = from && target && target.type !== 'edge' ? band(spotOf(from), spotOf(target)) : [];
    if (from && from === target) line.push(loop(spotOf(from)));
    this.element.replaceChildren(...line, ...[from, target].flatMap((each) => (each ? this.#outline(each) : [])));
  }

  #outline(target: Target): SVGElement[] {
    if (target.type !== 'edge')
      return [ring(this.#surface.spotOf(target), target.type === 'node' ? GAP : 0, target.type)];
    const [x, y, ...rest] = this.#surface.view.figures?.edgeCurve(target.from.number, target.to.number) ?? [];
    return x === undefined ? [] : [shape('path', { class: 'edge', d: `M${x} ${y}C${rest.join(' ')}` })];
  }
}
