import type { Figure } from '../../board/layout';
import { centreOf, clamp, type Point, type Rect, Viewport } from '../../board/viewport';

/** A sheet shows at least this many edges' lengths across and down, unless they would be shorter than `least`. */
const ROOM = { across: 7.5, down: 4.5 };
const EDGE_PIXELS = { least: 64, most: 120 };
/** A token's height, in lengths of an edge. */
const TOKEN_SHARE = 0.4;
/** The share of each side that is left free round a graph that would fill the sheet. */
const MARGIN = 0.06;
/** The share of its height that the canvas may gain or lose without a new fit. */
const HEIGHT_SLACK = 0.2;
/** In square pixels. */
const LEAST_AREA = 90_000;

/** With where its nodes are, in board units. */
type Graph = Figure & { places: Point[] };

const keyOf = ({ x, y }: Point) => `${Math.round(x * 1000)} ${Math.round(y * 1000)}`;

/**
 * The view of a graph that is being drawn: it has room for more nodes, and keeps its place and scale as they come and
 * go. It is fitted again only for another drawing, another size of canvas, or a node that has been put outside it.
 */
export class Sheet {
  #fitted: Viewport | null = null;
  #isDrawnOn = false;
  #places = new Set<string>();
  #unit = 1;
  #area = 0;

  /** The distance between two dots of the grid, in board units. */
  get step(): number {
    return this.#unit / 2;
  }

  snap({ x, y }: Point): Point {
    const snapped = (value: number) => Number((Math.round(value / this.step) * this.step).toFixed(3));
    return { x: snapped(x), y: snapped(y) };
  }

  /** `unit` is about how long the graph's edges are. */
  adapt(figure: Graph, unit: number): Figure {
    // If the area that it asks for grew with the graph, the sheet would move.
    if (this.#area === 0 || !this.#compare(figure).isSameDrawing) this.#area = Math.max(figure.areaNeeded, LEAST_AREA);
    return { ...figure, areaNeeded: this.#area, fit: (box, ratio) => this.#fit(figure, unit, box, ratio) };
  }

  /** How a figure differs from the last that was fitted. */
  #compare({ places }: Graph) {
    const added = places.filter((place) => !this.#places.has(keyOf(place)));
    const lost = this.#places.size - (places.length - added.length);
    // One gesture, or its undoing, moves one node, or adds or takes away two.
    const isSameDrawing = added.length + lost <= 2;
    return { added, lost, isSameDrawing };
  }

  #fit(figure: Graph, unit: number, box: Rect, ratio: number): Viewport {
    const { added, lost, isSameDrawing } = this.#compare(figure);
    this.#places = new Set(figure.places.map(keyOf));
    const kept = isSameDrawing ? this.#keptIn(box, ratio) : null;
    if (kept && added.every((place) => shows(kept, place))) {
      this.#isDrawnOn ||= added.length + lost > 0;
      return kept;
    }
    this.#isDrawnOn = false;
    this.#unit = unit;
    this.#fitted = withRoom(figure, unit, box, ratio);
    return this.#fitted;
  }

  /** Once drawing has begun, a line more or less under the canvas must not move the graph. */
  #keptIn(box: Rect, ratio: number): Viewport | null {
    const fitted = this.#fitted;
    if (!fitted || fitted.ratio !== ratio || fitted.box.width !== box.width) return null;
    const slack = this.#isDrawnOn ? HEIGHT_SLACK * box.height : 0;
    if (Math.abs(fitted.box.height - box.height) > slack) return null;
    return viewportLike(fitted, box, fitted.toBoard(centreOf(box)));
  }
}

/** Whether there is room at a point of the board for a whole token. */
export function shows(viewport: Viewport, point: Point): boolean {
  const { x, y } = viewport.toPixels(point);
  const { box, token } = viewport;
  const inside = (value: number, start: number, length: number) =>
    value >= start + token / 2 && value <= start + length - token / 2;
  return inside(x, box.x, box.width) && inside(y, box.y, box.height);
}

function withRoom(figure: Graph, unit: number, box: Rect, ratio: number): Viewport {
  const inner = { ...box, width: box.width * (1 - 2 * MARGIN), height: box.height * (1 - 2 * MARGIN) };
  const fitted = figure.fit(inner, ratio);
  const edge = clamp(Math.min(box.width / ROOM.across, box.height / ROOM.down), EDGE_PIXELS.least, EDGE_PIXELS.most);
  const scale = Math.floor(edge) / unit;
  const centre = centreOf(figure.bounds);
  // A graph of one node grows to the right.
  if (figure.places.length === 1) centre.x += box.width / 2 / scale - 0.6 * unit;
  if (Math.min(fitted.scale, fitted.scaleAcross) >= scale) {
    return new Viewport(box, centre, scale, ratio, { token: TOKEN_SHARE * unit });
  }
  return viewportLike(fitted, box, centre);
}

function viewportLike({ scale, scaleAcross, token, ratio }: Viewport, box: Rect, centre: Point): Viewport {
  return new Viewport(box, centre, scale, ratio, { stretch: scaleAcross / scale, token: token / scale });
}
