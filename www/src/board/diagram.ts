import { type Frame, type Marks, NodeState, type Scene, type Setup } from '../core';
import { distanceFrom, paintArrow, paintCurve, pointOn } from './curve';
import type { Figure, Painter } from './figure';
import { type Link, routeLinks } from './links';
import { type Pen, SMALLEST_TEXT, type Spot, type Stroke } from './pen';
import { Placement } from './placement';
import { SpeckPainter } from './specks';
import { edgeKey, examinedStroke, movesOf, routeStroke, trailStroke, treeStroke } from './strokes';
import {
  cornerRadius,
  FACT_TAG,
  paintBadge,
  paintExamined,
  paintLabel,
  paintLandmarks,
  paintToken,
  TAGGED_TOKEN,
  type Token,
  tagFont,
} from './tokens';
import type { Point, Viewport } from './viewport';

/** Smaller tokens, in CSS pixels, or more edges, and the diagram is painted as specks. */
const LEAST_TOKEN = 6;
const MOST_LINKS = 4000;

/** Any board as nodes and edges. */
export function diagramFigure(scene: Scene, setup: Setup, pen: Pen): Figure {
  const placement = new Placement(scene, setup, pen);
  return {
    bounds: placement.bounds,
    painter(viewport) {
      const detailed =
        placement.tokenSize * viewport.scale >= LEAST_TOKEN && placement.diagram.edges.length <= MOST_LINKS;
      return new (detailed ? DiagramPainter : SpeckPainter)(scene, setup, viewport, placement);
    },
  };
}

class DiagramPainter implements Painter {
  readonly labelled: boolean;
  readonly #scene: Scene;
  readonly #setup: Setup;
  readonly #placement: Placement;
  readonly #spots: Map<number, Spot>;
  readonly #links: Link[];
  readonly #tokenSize: number;
  /** 0 when the tokens are too small for labels. */
  readonly #labelSize: number;

  constructor(scene: Scene, setup: Setup, viewport: Viewport, placement: Placement) {
    this.#scene = scene;
    this.#setup = setup;
    this.#placement = placement;
    this.#spots = placement.spots(viewport);
    this.#links = routeLinks(placement.diagram.edges, this.#spots);
    this.#tokenSize = placement.tokenSize * viewport.scale;
    // A small token gives up some of its padding before it gives up its label.
    const natural = this.#tokenSize * placement.labelShare;
    const size = Math.max(natural, Math.min(natural * 1.2, SMALLEST_TEXT + 3));
    this.#labelSize = size >= SMALLEST_TEXT ? size : 0;
    this.labelled = this.#labelSize > 0 && !placement.shortened;
  }

  paint(pen: Pen, frame: Frame): void {
    const route = this.#scene.route(frame.step);
    const marks = this.#scene.marks(frame.step);
    this.#paintLinks(pen, marks, route, frame);
    this.#paintNodes(pen, marks, frame);
    paintLandmarks(pen, this.#setup, frame, (node) => this.spot(node));
  }

  spot(node: number): Spot | null {
    return this.#spots.get(node) ?? null;
  }

  nodeAt(point: Point): number | null {
    for (const [node, spot] of this.#spots) {
      if (distanceFrom(spot, 0, point) <= 2) return node;
    }
    return null;
  }

  /** Each link is painted once, in the most telling of its roles, and the telling ones go on top. */
  #paintLinks(pen: Pen, marks: Marks, route: Uint32Array, { edge }: Frame): void {
    const { directed } = this.#placement.diagram;
    const size = this.#tokenSize;
    const moves = movesOf(route, directed);
    const examined = edge && edgeKey(edge.from, edge.to, directed);
    const plain: Stroke = { colour: 'done-edge', width: Math.max(1, size * 0.035) };
    const style = ({ from, to }: Link): [layer: number, ...strokes: Stroke[]] => {
      const key = edgeKey(from, to, directed);
      const move = moves.get(key);
      if (edge && key === examined) return [3, examinedStroke(size, edge.taken)];
      if (move) return this.#setup.list === 'trail' ? [2, plain, trailStroke(size, move[2])] : [2, routeStroke(size)];
      if (marks.parent[to] === from || (!directed && marks.parent[from] === to)) return [1, treeStroke(size)];
      return [0, plain];
    };

    const styled = this.#links.map((link) => [link, ...style(link)] as const).sort((a, b) => a[1] - b[1]);
    for (const [{ curve, to }, , ...strokes] of styled) {
      const target = directed && this.#spots.get(to);
      for (const stroke of strokes) {
        if (target) paintArrow(pen, curve, stroke, target, cornerRadius(target, marks.state[to] ?? NodeState.Unseen));
        else paintCurve(pen, curve, stroke);
      }
    }
    if (size < TAGGED_TOKEN * 0.7) return;
    for (const { cost, curve, from, to } of this.#links) {
      const centre = pointOn(curve, directed && from !== to ? 0.46 : 0.5);
      if (cost !== null) pen.tag(cost, centre, tagFont({ width: size, height: size * 1.15 }), FACT_TAG);
    }
  }

  #paintNodes(pen: Pen, marks: Marks, { edge }: Frame): void {
    const tagged: [Token, string | null][] = [];
    for (const { node, label, h } of this.#placement.nodes) {
      const spot = this.#spots.get(node);
      if (!spot) continue;
      const token = { spot, state: marks.state[node] ?? NodeState.Unseen, badge: marks.badge[node] ?? 0 };
      paintToken(pen, token);
      if (this.#labelSize > 0) paintLabel(pen, token, label, this.#labelSize);
      if (node === edge?.to) paintExamined(pen, token, edge.taken);
      tagged.push([token, h]);
    }
    for (const [token, h] of tagged) {
      const { spot } = token;
      if (h !== null && spot.height >= TAGGED_TOKEN) {
        const shoulder = { x: spot.x - spot.width / 2 + spot.height * 0.1, y: spot.y - spot.height * 0.55 };
        pen.tag(`h ${h}`, shoulder, tagFont(spot), FACT_TAG);
      }
      paintBadge(pen, token, this.#setup, this.#labelSize > 0);
    }
  }
}
