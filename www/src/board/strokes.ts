// How the search marks an edge, in a maze and in a graph alike. `size` is the height of a token.
import type { ClassedEdge } from '../core';
import type { Stroke } from './pen';

export const DASHED = [1.6, 1];

export function treeStroke(size: number): Stroke {
  return { colour: 'tree', width: Math.max(1, size * 0.075) };
}

export function routeStroke(size: number): Stroke {
  return { colour: 'path-edge', width: Math.max(2, Math.min(size * 0.36, 3 + size * 0.14)) };
}

/** The way from the start to the current node. */
export function branchStroke(size: number): Stroke {
  return { colour: 'current-edge', width: Math.max(2, Math.min(size * 0.26, 2 + size * 0.09)) };
}

/** The route that wall-counting believes in. */
export function beliefStroke(size: number): Stroke {
  return { colour: 'goal', width: Math.max(2, Math.min(size * 0.2, 2 + size * 0.04)), dash: DASHED };
}

/** A walk's move: `freshness` runs from near 0 for the oldest shown to 1 for the latest. */
export function trailStroke(size: number, freshness: number): Stroke {
  return {
    colour: 'accent',
    width: Math.max(1.5, size * (0.08 + 0.09 * freshness)),
    alpha: 0.12 + 0.88 * freshness ** 2,
  };
}

/** The edge being looked at: bold if the search takes it, dashed if it passes it over. */
export function examinedStroke(size: number, taken: boolean): Stroke {
  return { colour: 'accent', width: Math.max(2, size * (taken ? 0.16 : 0.07)), dash: taken ? [] : DASHED };
}

/** The classes of the edges that recursion examines. Each has a pattern as well as a colour. */
export function classStrokes(size: number): Record<ClassedEdge['kind'], Stroke> {
  const width = Math.max(2, size * 0.06);
  return {
    tree: { colour: 'tree', width: width * 1.4 },
    back: { colour: 'goal', width, dash: [3, 1.5] },
    forward: { colour: 'start', width, dash: [1, 1] },
    cross: { colour: 'current-edge', width, dash: [4, 1.2, 1, 1.2] },
  };
}

/** Each different move of a route once, as [from, to, freshness of its latest use], oldest first. */
export function movesOf(route: Uint32Array, directed: boolean): Map<string, [number, number, number]> {
  const moves = new Map<string, [number, number, number]>();
  route.reduce((from, to, index) => {
    const key = edgeKey(from, to, directed);
    moves.delete(key);
    if (index > 0) moves.set(key, [from, to, index / (route.length - 1)]);
    return to;
  }, -1);
  return moves;
}

export function edgeKey(from: number, to: number, directed: boolean): string {
  return directed || from < to ? `${from} ${to}` : `${to} ${from}`;
}
