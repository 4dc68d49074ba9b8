export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

/** A box given by its centre. */
export interface Spot extends Point, Size {}

/** What a figure settles when it is fitted, and keeps while it is zoomed or drawn on. */
export interface Proportions {
  /** How much wider a board unit is drawn than it is tall. */
  stretch: number;
  /** The height of a diagram's tokens, in board units; and the least that it may be, in CSS pixels. */
  token: number;
  leastToken: number;
  zoomed: boolean;
}

const TALLEST_ZOOMED_TOKEN = 84;

/**
 * The mapping between board units and CSS pixels, as the core paints by it. On a grid the cell (row, col) is the unit square
 * whose top left corner is at x = col, y = row.
 */
export class Viewport {
  /** The part of the canvas that this viewport shows the board in. */
  readonly box: Rect;
  /** CSS pixels for each board unit, down and across. */
  readonly scale: number;
  readonly scaleAcross: number;
  /** Device pixels for each CSS pixel. */
  readonly ratio: number;
  readonly centre: Point;
  readonly #origin: Point;
  readonly #proportions: Proportions;

  /** Shows the board point `centre` in the middle of `box`. */
  constructor(box: Rect, centre: Point, scale: number, ratio: number, proportions: Partial<Proportions> = {}) {
    this.#proportions = { stretch: 1, token: 0, leastToken: 0, zoomed: false, ...proportions };
    this.centre = centre;
    this.box = box;
    this.scale = scale;
    this.scaleAcross = scale * this.#proportions.stretch;
    this.ratio = ratio;
    this.#origin = {
      x: this.#snap(box.x + box.width / 2 - centre.x * this.scaleAcross),
      y: this.#snap(box.y + box.height / 2 - centre.y * scale),
    };
  }

  get zoomed(): boolean {
    return this.#proportions.zoomed;
  }

  /** The height of a diagram's tokens, in CSS pixels. */
  get token(): number {
    const { token, leastToken } = this.#proportions;
    return clamp(token * this.scale, leastToken, TALLEST_ZOOMED_TOKEN);
  }

  zoomedTo(box: Rect, centre: Point, scale: number): Viewport {
    return new Viewport(box, centre, scale, this.ratio, { ...this.#proportions, zoomed: true });
  }

  /** On the corner of a device pixel. */
  toPixels({ x, y }: Point): Point {
    return { x: this.#snap(this.#origin.x + x * this.scaleAcross), y: this.#snap(this.#origin.y + y * this.scale) };
  }

  toBoard({ x, y }: Point): Point {
    return { x: (x - this.#origin.x) / this.scaleAcross, y: (y - this.#origin.y) / this.scale };
  }

  #snap(length: number): number {
    return Math.round(length * this.ratio) / this.ratio;
  }
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
