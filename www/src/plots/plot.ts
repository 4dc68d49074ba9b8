import { html, nothing, render, svg } from 'lit-html';
import { make } from '../dom/make';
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
  marks(area: Area): unknown;
}

/** A line through points, with a dot on the last. */
export function series({ x, y, em }: Area, points: [number, number][]) {
  const last = points.at(-1);
  if (!last) return nothing;
  return svg`<polyline class="series" points=${points.map((point) => `${x(point[0])},${y(point[1])}`).join(' ')} />
    <circle class="dot" cx=${x(last[0])} cy=${y(last[1])} r=${0.35 * em} />`;
}

/** What theory says, as a labelled line across the plot. */
export function level({ y, left, right, em }: Area, value: number, label: string, side = 'start') {
  const x = side === 'start' ? left + 0.4 * em : right;
  return svg`<line class="theory" x1=${left} x2=${right} y1=${y(value)} y2=${y(value)} />
    <text class="theory" x=${x} y=${y(value) - 0.55 * em} text-anchor=${side}>${label}</text>`;
}

/** A place for a chart. That is drawn in pixels, so that its type is the page's size at any width. */
export class Plot {
  readonly #element: HTMLElement;
  #chart: Chart | undefined;
  #size = { width: 0, height: 0, em: 0 };

  constructor(id: string) {
    this.#element = make('div', { class: 'plot', id });
    new ResizeObserver(() => {
      const { width, height } = this.#element.getBoundingClientRect();
      this.#size = { width, height, em: Number.parseFloat(getComputedStyle(this.#element).fontSize) };
      this.of(this.#chart);
    }).observe(this.#element);
  }

  /** The element, showing this chart. */
  of(chart: Chart | undefined): HTMLElement {
    this.#chart = chart;
    const drawing = chart && this.#size.width > 0 ? this.#drawing(chart) : nothing;
    render(html`<svg role="img" aria-label=${chart?.description ?? 'No results yet'}>${drawing}</svg>`, this.#element);
    return this.#element;
  }

  #drawing(chart: Chart) {
    const { width, height, em } = this.#size;
    const [left, top] = chart.y.title ? [4.4 * em, 1.6 * em] : [0.6 * em, 0];
    const [right, bottom] = [width - 1.4 * em, height - 3 * em];
    const x = (value: number) => left + chart.x.share(value) * (right - left);
    const y = (value: number) => bottom - chart.y.share(value) * (bottom - top);
    const area = { x, y, left, right, top, bottom, em };
    return [axes(chart, area), chart.marks(area)];
  }
}

function axes(chart: Chart, { x, y, left, right, top, bottom, em }: Area) {
  const yTick = ([value, label]: [number, string]) => svg`
    <line x1=${left} x2=${right} y1=${y(value)} y2=${y(value)} />
    <text x=${left - 0.4 * em} y=${y(value) + 0.35 * em} text-anchor="end">${label}</text>`;
  // Rows have no lines of their own, so the ticks below rise through them.
  const xTick = ([value, label]: [number, string]) => svg`
    <line x1=${x(value)} x2=${x(value)} y1=${chart.y.title ? bottom : top} y2=${bottom + 0.35 * em} />
    <text x=${x(value)} y=${bottom + 1.35 * em}>${label}</text>`;
  return svg`<g class="axes" text-anchor="middle">
    ${chart.y.ticks(Math.max(2, (bottom - top) / (2 * em))).map(yTick)}
    ${chart.x.ticks(Math.max(2, (right - left) / (3.8 * em))).map(xTick)}
    <line class="base" x1=${left} x2=${right} y1=${bottom} y2=${bottom} />
    <text x=${(left + right) / 2} y=${bottom + 2.7 * em}>${chart.x.title}</text>
    <text transform="translate(${0.8 * em} ${(top + bottom) / 2}) rotate(-90)">${chart.y.title}</text>
  </g>`;
}
