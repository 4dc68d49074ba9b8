import { spotOf } from '../../board/layout';
import type { BoardView } from '../../board/view';
import type { Point, Spot } from '../../board/viewport';
import type { Scene } from '../../core';
import { make } from '../../dom/make';
import type { Draft } from '../../state/draft';
import { type DrawnEdge, DrawnGraph, type DrawnNode, type Place, type Target } from './drawn-graph';
import { Sheet, shows } from './sheet';

/** How far outside its token a node is still hit, in CSS pixels. */
const REACH = 10;
/** Dots that are closer than this, in CSS pixels, would only be a haze. */
const CLOSEST_DOTS = 14;

/** How far a pixel lies outside a box; negative inside it. */
function outside(spot: Spot, { x, y }: Point): number {
  return Math.max(Math.abs(x - spot.x) - spot.width / 2, Math.abs(y - spot.y) - spot.height / 2);
}

/** What is where on the canvas of a graph that is being drawn. */
export class Surface {
  /** The grid, which belongs under the canvas. */
  readonly dots = make('div', { class: 'dots', hidden: '' });
  readonly view: BoardView;
  readonly #draft: Draft;
  readonly #scene: () => Scene | undefined;
  #sheet: Sheet | null = null;

  constructor(view: BoardView, draft: Draft, scene: () => Scene | undefined) {
    this.view = view;
    this.#draft = draft;
    this.#scene = scene;
  }

  enable(on: boolean): void {
    const sheet = on ? new Sheet() : null;
    this.#sheet = sheet;
    this.view.adapt(sheet && ((figure) => sheet.adapt({ ...figure, places: this.graph.nodes }, this.graph.unit)));
    this.showDots();
  }

  get graph(): DrawnGraph {
    const scene = this.#scene();
    if (!scene) throw new Error('the graph is not on show');
    return DrawnGraph.of(scene);
  }

  /** The distance between two dots of the grid, in board units. */
  get step(): number {
    return this.#sheet?.step ?? 1;
  }

  showDots(): void {
    const { viewport } = this.view;
    const [across, down] = [(viewport?.scaleAcross ?? 0) * this.step, (viewport?.scale ?? 0) * this.step];
    this.dots.hidden = !this.#sheet || !this.#draft.snaps || Math.min(across, down) < CLOSEST_DOTS;
    this.dots.style.backgroundSize = `${across}px ${down}px`;
    const origin = viewport?.toPixels({ x: 0, y: 0 }) ?? { x: 0, y: 0 };
    this.dots.style.backgroundPosition = `${origin.x - across / 2}px ${origin.y - down / 2}px`;
  }

  snap(point: Point): Point {
    return this.#draft.snaps && this.#sheet ? this.#sheet.snap(point) : point;
  }

  targetAt(pixel: Point): Target | undefined {
    return this.#nodeNear(pixel, 2) ?? this.edgeAt(pixel) ?? this.placeAt(pixel);
  }

  /** A node near a pixel, or else the place that a new one would take. Neither, off the sheet. */
  placeAt(pixel: Point): Place | undefined {
    const point = this.view.holds(pixel) && pixel.x >= 0 && pixel.y >= 0 && this.view.toBoard(pixel);
    if (!point) return undefined;
    const snapped = this.snap(point);
    // The nearest dot may be just off the sheet.
    const inwards = (axis: keyof Point) => snapped[axis] + Math.sign(this.#middle[axis] - snapped[axis]) * this.step;
    const [x, y] = [inwards('x'), inwards('y')];
    const choices = [snapped, { ...snapped, x }, { ...snapped, y }, { x, y }];
    return this.#nodeNear(pixel, REACH) ?? choices.map((choice) => this.placeOn(choice)).find(Boolean);
  }

  /** As `placeAt`, for a point of the board. */
  placeOn(point: Point): Place | undefined {
    const { viewport } = this.view;
    if (!viewport || !shows(viewport, point)) return undefined;
    const covered = this.#nodeNear(viewport.toPixels(point), viewport.token / 2);
    return covered ?? { type: 'free', x: point.x, y: point.y };
  }

  edgeAt(pixel: Point): DrawnEdge | undefined {
    const [tail, head] = this.view.figures?.edgeAt(pixel.x, pixel.y) ?? [];
    return this.graph.edges.find(({ from, to }) => from.number === tail && to.number === head);
  }

  /** The node whose h is written at a pixel. */
  estimateAt(pixel: Point): DrawnNode | undefined {
    return this.graph.nodes.find(({ number, h }) => {
      const spot = h !== null && spotOf(this.view.figures?.estimateSpot(number));
      return spot && outside(spot, pixel) <= 0;
    });
  }

  spotOf(place: Place): Spot {
    const token = this.view.viewport?.token ?? 0;
    const drawn = place.type === 'node' ? this.view.spot(place.number) : undefined;
    return drawn ?? { x: 0, y: 0, ...this.view.toPixels(place), width: token, height: token };
  }

  /** Where a node's h is written, or else just above the node. */
  estimateSpotOf(node: DrawnNode): Point {
    const { x, y, height } = this.spotOf(node);
    return spotOf(this.view.figures?.estimateSpot(node.number)) ?? { x, y: y - height / 2 - 16 };
  }

  /** Where an edge's cost is written, or else the middle of the edge. */
  costSpotOf({ from, to }: DrawnEdge): Point {
    const { figures } = this.view;
    const [tail, head] = [from.number, to.number];
    return spotOf(figures?.costSpot(tail, head)) ?? spotOf(figures?.edgeSpot(tail, head)) ?? this.spotOf(to);
  }

  get #middle(): Point {
    const { x = 0, y = 0, width = 0, height = 0 } = this.view.viewport?.box ?? {};
    return this.view.toBoard({ x: x + width / 2, y: y + height / 2 }) ?? { x, y };
  }

  #nodeNear(pixel: Point, reach: number): DrawnNode | undefined {
    let [nearest, least]: [DrawnNode | undefined, number] = [undefined, reach];
    for (const node of this.graph.nodes) {
      const distance = outside(this.spotOf(node), pixel);
      if (distance < least) [nearest, least] = [node, distance];
    }
    return nearest;
  }
}
