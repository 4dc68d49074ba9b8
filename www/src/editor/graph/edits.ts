import type { Point } from '../../board/viewport';
import { Board, type Edit } from '../../core';
import type { Draft } from '../../state/draft';
import type { WayBack } from '../../state/shown';
import type { DrawnEdge, DrawnGraph, DrawnNode, Place } from './drawn-graph';
import { nextName } from './names';

/** A graph cannot be empty, so a new one has its start. */
export function newGraph(): Board {
  const board = new Board('graph { A }');
  board.edit({ type: 'position', at: 'A', x: 0, y: 0 });
  board.edit({ type: 'start', at: 'A' });
  return board;
}

/** What one gesture does to the graph. Each is one step to undo, moves no other node, and throws if it is refused. */
export class GraphEdits {
  readonly #draft: Draft;
  readonly #graph: () => DrawnGraph;

  constructor(draft: Draft, graph: () => DrawnGraph) {
    this.#draft = draft;
    this.#graph = graph;
  }

  /** Gives the new node's name. */
  add(point: Point): string {
    const name = nextName(this.#names);
    this.#make(adding(name, point));
    return name;
  }

  /** Adds whichever of the edge and its ends are not there yet, and gives the names of the ends. */
  connect(tail: Place, head: Place): [string, string] {
    const [names, additions]: [string[], Edit[]] = [this.#names, []];
    const nameOf = (place: Place) => {
      if (place.type === 'node') return place.name;
      const name = nextName(names);
      names.push(name);
      additions.push(...adding(name, place));
      return name;
    };
    const [from, to] = [nameOf(tail), nameOf(head)];
    const edge = this.#graph().edge(from, to);
    if (!edge) this.#make([...additions, { type: 'edge', from, to, cost: 1 }], this.#waysBack);
    else if (edge.from.name !== from && !this.#waysBack.some((way) => isBackOf(way, edge))) {
      this.#make([], [...this.#waysBack, { from, to, costThere: edge.cost }]);
    }
    return [from, to];
  }

  remove(target: DrawnNode | DrawnEdge): void {
    if (target.type === 'node') this.#make([{ type: 'remove-node', at: target.name }]);
    else this.#make([{ type: 'remove-edge', from: target.from.name, to: target.to.name }]);
  }

  move(node: DrawnNode, to: Point): void {
    this.#make([placing(node.name, to)]);
  }

  rename(node: DrawnNode, name: string): void {
    const renamed = (end: string) => (end === node.name ? name : end);
    const waysBack = this.#waysBack.map((way) => ({ ...way, from: renamed(way.from), to: renamed(way.to) }));
    this.#make([{ type: 'rename', at: node.name, name }], waysBack);
  }

  /** A two-way edge has one cost. If that is typed for its way back, One-way gives the way there its old cost again. */
  setCost(edge: DrawnEdge, text: string, isForWayBack = false): void {
    const waysBack = this.#waysBack.map((way) =>
      isBackOf(way, edge) && !isForWayBack ? { ...way, costThere: undefined } : way,
    );
    this.#make([joining(edge.from.name, edge.to.name, text)], waysBack);
  }

  setEstimate(node: DrawnNode, text: string): void {
    this.#make([{ type: 'estimate', at: node.name, h: text === '' ? undefined : numberIn(text) }]);
  }

  /** An edge that was drawn from both ends, or that was two arrows before, becomes an arrow each way. */
  setDirected(directed: boolean): void {
    const graph = this.#graph();
    const arrows = this.#waysBack.flatMap(({ from, to, costThere }) => {
      const cost = graph.edge(from, to)?.cost ?? '1';
      return [joining(to, from, costThere ?? cost), joining(from, to, cost)];
    });
    this.#make([{ type: 'directed', directed }, ...arrows], directed ? [] : waysBackIn(graph));
  }

  /** Those whose edges are still there. */
  get #waysBack(): WayBack[] {
    const { directed, edges } = this.#graph();
    return directed ? [] : this.#draft.waysBack.filter((way) => edges.some((edge) => isBackOf(way, edge)));
  }

  get #names(): string[] {
    return this.#graph().nodes.map(({ name }) => name);
  }

  #make(edits: Edit[], waysBack?: WayBack[]): void {
    // Placing one node fixes them all, so that a graph that was laid out for the user is not laid out anew.
    const fixing = this.#graph().nodes.slice(0, 1);
    this.#draft.editWith([...fixing.map((node) => placing(node.name, node)), ...edits], waysBack);
  }
}

const isBackOf = ({ from, to }: WayBack, edge: DrawnEdge) => from === edge.to.name && to === edge.from.name;

/** The later of each two opposite arrows. */
function waysBackIn({ edges }: DrawnGraph): WayBack[] {
  const seen = new Set<string>();
  return edges.flatMap(({ from, to }) => {
    const isBack = seen.has(`${to.number} ${from.number}`);
    seen.add(`${from.number} ${to.number}`);
    return isBack ? { from: from.name, to: to.name } : [];
  });
}

function joining(from: string, to: string, cost: string): Edit {
  return { type: 'edge', from, to, cost: numberIn(cost) };
}

function placing(at: string, { x, y }: Point): Edit {
  return { type: 'position', at, x, y };
}

function adding(name: string, point: Point): Edit[] {
  return [{ type: 'add-node', name }, placing(name, point)];
}

/** Some phones offer only a decimal comma. Before three digits it may mean thousands, so that is refused. */
function numberIn(text: string): number {
  if (!/^(\d+\.?\d*|\.\d+|\d+,\d{1,2})$/.test(text)) throw new Error('type a number, 0 or more, such as 4 or 2.5');
  return Number(text.replace(',', '.'));
}
