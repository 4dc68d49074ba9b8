import type { Area } from '../core';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

/**
 * The one mapping between board units and CSS pixels. On a grid the cell (row, col) is the unit square
 * whose top left corner is at x = col, y = row.
 */
export class Viewport {
  /** The part of the canvas that this viewport shows the board in. */
  readonly box: Rect;
  /** CSS pixels for each board unit. */
  readonly scale: number;
  /** Device pixels for each CSS pixel. */
  readonly ratio: number;
  readonly #origin: Point;

  /** Shows the board point `centre` in the middle of `box`. */
  constructor(box: Rect, centre: Point, scale: number, ratio: number) {
    this.box = box;
    this.scale = scale;
    this.ratio = ratio;
    this.#origin = {
      x: this.#snap(box.x + box.width / 2 - centre.x * scale),
      y: this.#snap(box.y + box.height / 2 - centre.y * scale),
    };
  }

  /** Where a board x falls, on the edge of a device pixel so that fills are sharp and leave no seams. */
  x(x: number): number {
    return this.#snap(this.#origin.x + x * this.scale);
  }

  y(y: number): number {
    return this.#snap(this.#origin.y + y * this.scale);
  }

  toPixels({ x, y }: Point): Point {
    return { x: this.x(x), y: this.y(y) };
  }

  toBoard({ x, y }: Point): Point {
    return { x: (x - this.#origin.x) / this.scale, y: (y - this.#origin.y) / this.scale };
  }

  /** The pixels that a block of cells covers. */
  rect({ top, left, rows, cols }: Area): Rect {
    const x = this.x(left);
    const y = this.y(top);
    return { x, y, width: this.x(left + cols) - x, height: this.y(top + rows) - y };
  }

  /** A line width rounded to whole device pixels, and never less than one. */
  thickness(width: number): number {
    return Math.max(this.#snap(width), 1 / this.ratio);
  }

  /** The cells of a grid that are at least partly inside the box. */
  visible(rows: number, cols: number): Area {
    const { x, y, width, height } = this.box;
    const first = this.toBoard({ x, y });
    const last = this.toBoard({ x: x + width, y: y + height });
    const top = clamp(Math.floor(first.y), 0, rows);
    const left = clamp(Math.floor(first.x), 0, cols);
    return {
      top,
      left,
      rows: clamp(Math.ceil(last.y), top, rows) - top,
      cols: clamp(Math.ceil(last.x), left, cols) - left,
    };
  }

  #snap(length: number): number {
    return Math.round(length * this.ratio) / this.ratio;
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
