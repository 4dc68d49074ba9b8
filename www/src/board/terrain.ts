import { type Area, type Setup, Side, type Terrain } from '../core';
import type { Pen } from './pen';
import type { Rect, Viewport } from './viewport';

/** The width of the frame round a maze, in cells. */
export const FRAME = 0.08;

/** Calls `visit` for each longest run of equal values among `count`. */
export function forEachRun(
  count: number,
  valueAt: (index: number) => number,
  visit: (value: number, from: number, length: number) => void,
): void {
  for (let from = 0, to = 1; from < count; from = to++) {
    const value = valueAt(from);
    while (to < count && valueAt(to) === value) to++;
    visit(value, from, to - from);
  }
}

/** Calls `visit` for each stretch of a row whose cells have the same value. */
export function forEachStretch(
  area: Area,
  values: ArrayLike<number>,
  visit: (value: number, cells: Area) => void,
): void {
  for (let row = 0; row < area.rows; row++) {
    forEachRun(
      area.cols,
      (col) => values[row * area.cols + col] ?? 0,
      (value, col, cols) => visit(value, { top: area.top + row, left: area.left + col, rows: 1, cols }),
    );
  }
}

/** Paints a slab of wall a little larger than the maze, so that even a maze with no border has an edge. */
export function paintFrame(pen: Pen, viewport: Viewport, { rows, cols }: Setup): void {
  const { x, y, width, height } = viewport.rect({ top: 0, left: 0, rows, cols });
  const rim = viewport.thickness(Math.max(2, viewport.scale * FRAME));
  const slab = new Path2D();
  slab.roundRect(x - rim, y - rim, width + 2 * rim, height + 2 * rim, rim * 2);
  pen.fill(slab, 'wall');
}

/** The visible floor, walls and costs of a grid. */
export class TerrainPainter {
  readonly #floor: Rect[] = [];
  readonly #costly: [Rect, number][] = [];
  readonly #solid: Rect[] = [];
  readonly #rules: Rect[] = [];
  readonly #walls: Rect[] = [];

  constructor(viewport: Viewport, area: Area, terrain: Terrain, thinWalls: boolean) {
    forEachStretch(area, terrain.cost, (cost, cells) => {
      const rect = viewport.rect(cells);
      (cost === 0 ? this.#solid : this.#floor).push(rect);
      if (cost > 1) this.#costly.push([rect, cost]);
    });
    if (viewport.scale >= 12) this.#addRules(viewport, area);
    if (thinWalls) this.#addWalls(viewport, area, terrain.exits);
  }

  paintFloor(pen: Pen): void {
    for (const rect of this.#floor) pen.fillRect(rect, 'floor');
  }

  /** Goes over whatever fills the cells: the dearer a cell, the deeper its shade. */
  paintRelief(pen: Pen): void {
    for (const [rect, cost] of this.#costly) pen.fillRect(rect, 'current-edge', 0.04 + cost * 0.035);
    for (const rect of this.#rules) pen.fillRect(rect, 'line', 0.55);
    for (const rect of this.#solid) pen.fillRect(rect, 'wall');
    for (const rect of this.#walls) pen.fillRect(rect, 'wall');
  }

  #addRules(viewport: Viewport, area: Area): void {
    const whole = viewport.rect(area);
    const hair = viewport.thickness(0.8);
    for (let row = 1; row < area.rows; row++)
      this.#rules.push({ ...whole, y: viewport.y(area.top + row), height: hair });
    for (let col = 1; col < area.cols; col++)
      this.#rules.push({ ...whole, x: viewport.x(area.left + col), width: hair });
  }

  /** Only each cell's upper and left wall: the others are its neighbours', or the frame. */
  #addWalls(viewport: Viewport, area: Area, exits: Uint8Array): void {
    const thickness = viewport.thickness(Math.max(viewport.scale * FRAME, Math.min(2, viewport.scale / 6)));
    const overhang = Math.floor((thickness * viewport.ratio) / 2) / viewport.ratio;
    const open = (row: number, col: number, side: Side) => (exits[row * area.cols + col] ?? 0) & side;
    const addWall = (row: number, col: number, rows: number, cols: number) => {
      const { x, y, width, height } = viewport.rect({ top: area.top + row, left: area.left + col, rows, cols });
      this.#walls.push({ x: x - overhang, y: y - overhang, width: width + thickness, height: height + thickness });
    };
    for (let row = 1; row < area.rows; row++) {
      forEachRun(
        area.cols,
        (col) => open(row, col, Side.Up),
        (gap, col, length) => {
          if (!gap) addWall(row, col, 0, length);
        },
      );
    }
    for (let col = 1; col < area.cols; col++) {
      forEachRun(
        area.rows,
        (row) => open(row, col, Side.Left),
        (gap, row, length) => {
          if (!gap) addWall(row, col, length, 0);
        },
      );
    }
  }
}
