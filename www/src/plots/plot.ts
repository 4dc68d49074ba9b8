import type { Axis } from './axes';

/** Turns values into pixels. */
export interface Area {
  x(value: number): number;
  y(value: number): number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  em: number;
}

export interface Chart {
  /** What it shows, for those who cannot see it. */
  description: string;
  x: Axis;
  y: Axis;
  marks(area: Area): SVGElement[];
}

export function shape(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** A line through points, with a dot on the last. */
export function series({ x, y, em }: Area, points: [number, number][]): SVGElement[] {
  const last = points.at(-1);
  if (!last) return [];
  return [
    shape('polyline', { class: 'series', points: points.map((point) => `${x(point[0])},${y(point[1])}`).join(' ') }),
    shape('circle', { class: 'dot', cx: x(last[0]), cy: y(last[1]), r: 0.35 * em }),
  ];
}

/** What theory says, as a labelled line across the plot. */
export function level({ y, left, right, em }: Area, value: number, label: string, side = 'start'): SVGElement[] {
  const x = side === 'start' ? left + 0.4 * em : right;
  return [
    shape('line', { class: 'theory', x1: left, x2: right, y1: y(value), y2: y(value) }),
    shape('text', { class: 'theory', x, y: y(value) - 0.55 * em, 'text-anchor': side }, label),
  ];
}

/** An SVG that fills its host. It is drawn in pixels, so that its type is the page's size at any width. */
export class Plot {
  readonly #svg = shape('svg', { role: 'img' });
  #chart: Chart | null = null;

  constructor(host: HTMLElement) {
    host.append(this.#svg);
    new ResizeObserver(() => this.#draw()).observe(host);
    this.show(null);
  }

  show(chart: Chart | null): void {
    this.#chart = chart;
    this.#svg.setAttribute('aria-label', chart?.description ?? 'No results yet');
    this.#draw();
  }

  #draw(): void {
    const chart = this.#chart;
    const { width, height } = this.#svg.getBoundingClientRect();
    if (!chart || width === 0) {
      this.#svg.replaceChildren();
      return;
    }
    const em = Number.parseFloat(getComputedStyle(this.#svg).fontSize);
    const [left, top] = chart.y.title ? [4.4 * em, 1.6 * em] : [0.6 * em, 0];
    const [right, bottom] = [width - 1.4 * em, height - 3 * em];
    const x = (value: number) => left + chart.x.share(value) * (right - left);
    const y = (value: number) => bottom - chart.y.share(value) * (bottom - top);
    const area = { x, y, left, right, top, bottom, em };
    this.#svg.replaceChildren(shape('g', { class: 'axes' }, ...axes(chart, area)), ...chart.marks(area));
  }
}

function axes(chart: Chart, { x, y, left, right, top, bottom, em }: Area): SVGElement[] {
  const centred = { 'text-anchor': 'middle' };
  // Rows have no lines of their own, so the ticks below rise through them.
  const tickTop = chart.y.title ? bottom : top;
  return [
    ...chart.y
      .ticks(Math.max(2, (bottom - top) / (2 * em)))
      .flatMap(([value, label]) => [
        shape('line', { x1: left, x2: right, y1: y(value), y2: y(value) }),
        shape('text', { x: left - 0.4 * em, y: y(value) + 0.35 * em, 'text-anchor': 'end' }, label),
      ]),
    ...chart.x
      .ticks(Math.max(2, (right - left) / (3.8 * em)))
      .flatMap(([value, label]) => [
        shape('line', { x1: x(value), x2: x(value), y1: tickTop, y2: bottom + 0.35 * em }),
        shape('text', { ...centred, x: x(value), y: bottom + 1.35 * em }, label),
      ]),
    shape('line', { class: 'base', x1: left, x2: right, y1: bottom, y2: bottom }),
    shape('text', { ...centred, x: (left + right) / 2, y: bottom + 2.7 * em }, chart.x.title ?? ''),
    shape(
      'text',
      { ...centred, transform: `translate(${0.8 * em} ${(top + bottom) / 2}) rotate(-90)` },
      chart.y.title ?? '',
    ),
  ];
}
