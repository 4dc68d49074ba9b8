import type { Diagram, Scene, Setup } from '../core';
import type { Pen, Spot } from './pen';
import { LABEL_SHARE } from './tokens';
import type { Rect, Viewport } from './viewport';

/** A token's height in board units: as large as this if the layout has room, and never below the least. */
const LARGEST_TOKEN = 0.62;
const LEAST_TOKEN = 0.16;
/** With more nodes than this no name would be legible, so none is measured. */
const MOST_NAMED_NODES = 600;
const LONGEST_NAME = 18;

interface PlacedNode {
  node: number;
  x: number;
  y: number;
  h: string | null;
  label: string;
  /** Its token's width over its height: more than 1 for a long name. */
  aspect: number;
}

/** A diagram's nodes with tokens sized to hold their names and keep clear of each other, in board units. */
export class Placement {
  readonly diagram: Diagram;
  readonly nodes: PlacedNode[];
  readonly tokenSize: number;
  /** The font size of the labels, as a share of the token size. 0 if there are none. */
  readonly labelShare: number;
  /** The nodes whose names are too long for a token. */
  readonly shortened: Set<number>;
  readonly bounds: Rect;
  readonly stretch: number;

  constructor(scene: Scene, setup: Setup, pen: Pen) {
    this.diagram = scene.diagram();
    const named = this.diagram.nodes.length <= MOST_NAMED_NODES;
    const pills = setup.kind === 'graph';
    const names = this.diagram.nodes.map(({ node }) => (named ? scene.label(node) : ''));
    this.nodes = this.diagram.nodes.map((node, index) => {
      const label = shorten(names[index] ?? '');
      const needed = named && pills ? pen.measure(label) * LABEL_SHARE + 0.45 : 1;
      return { ...node, label, aspect: needed > 1.15 ? needed : 1 };
    });
    // Long names make tokens wide, so the drawing widens with them.
    this.stretch = Math.sqrt(this.nodes.reduce((total, { aspect }) => total + aspect, 0) / this.nodes.length);
    for (const node of this.nodes) node.x *= this.stretch;
    this.shortened = new Set(this.nodes.filter(({ label }, index) => label !== names[index]).map(({ node }) => node));

    const widest = named && !pills ? Math.max(...names.map((name) => pen.measure(name))) : 0;
    this.labelShare = named ? Math.min(LABEL_SHARE, 0.82 / widest) : 0;
    this.tokenSize = named ? roomiestToken(this.nodes, gapFor(this.diagram)) : LARGEST_TOKEN;
    this.bounds = this.#measureBounds();
  }

  spots(viewport: Viewport): Map<number, Spot> {
    const height = this.tokenSize * viewport.scale;
    return new Map(
      this.nodes.map((node) => [node.node, { ...viewport.toPixels(node), width: height * node.aspect, height }]),
    );
  }

  #measureBounds(): Rect {
    const looped = new Set(this.diagram.edges.filter(({ from, to }) => from === to).map(({ from }) => from));
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { node, x, y, h, aspect } of this.nodes) {
      const reach = this.tokenSize * (looped.has(node) || h !== null ? 1.45 : 0.8);
      const reachAcross = reach + (this.tokenSize * (aspect - 1)) / 2;
      left = Math.min(left, x - reachAcross);
      right = Math.max(right, x + reachAcross);
      top = Math.min(top, y - reach);
      bottom = Math.max(bottom, y + reach);
    }
    return { x: left, y: top, width: right - left, height: bottom - top };
  }
}

/** How many token heights an edge needs to show its arrowhead and its cost. */
function gapFor({ directed, edges }: Diagram): number {
  const digits = edges.reduce((most, { cost }) => Math.max(most, cost?.length ?? 0), 0);
  return directed || digits > 0 ? 1.4 + 0.25 * Math.min(digits, 8) : 0.55;
}

/** The largest token size that leaves `gap` token heights between any two tokens. */
function roomiestToken(nodes: PlacedNode[], gap: number): number {
  let size = LARGEST_TOKEN;
  nodes.forEach((a, index) => {
    for (const b of nodes.slice(0, index)) {
      const across = (a.x - b.x) / ((a.aspect + b.aspect) / 2 + gap);
      size = Math.min(size, Math.hypot(across, (a.y - b.y) / (1 + gap)));
    }
  });
  return Math.max(size, LEAST_TOKEN);
}

function shorten(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}
