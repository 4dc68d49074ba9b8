import type { GraphEdits } from './edits';
import type { Prompt } from './field';
import type { Surface } from './surface';

/** The names, costs and estimates that can be typed in place, and which follows which. An empty name or cost is no change. */
export class Prompts {
  readonly #surface: Surface;
  readonly #edits: GraphEdits;

  constructor(surface: Surface, edits: GraphEdits) {
    this.#surface = surface;
    this.#edits = edits;
  }

  name(name: string): Prompt | undefined {
    const node = this.#surface.graph.node(name);
    if (!node) return undefined;
    let latest = name;
    return {
      kind: 'name',
      label: `Name of ${name}`,
      value: name,
      where: () => this.#surface.spotOf(node),
      take: (text) => {
        if (text === '') return;
        this.#edits.rename(node, text);
        latest = text;
      },
      next: () => this.estimate(latest),
    };
  }

  /** With `first`, Enter goes round all the nodes, until it would come to that one again. */
  estimate(name: string, first?: string): Prompt | undefined {
    const { graph } = this.#surface;
    const node = graph.node(name);
    if (!node) return undefined;
    const following = graph.nodes[(node.number + 1) % graph.nodes.length]?.name;
    const runsOn = first !== undefined;
    return {
      kind: 'h',
      label: `h of ${name}`,
      value: node.h ?? '',
      where: () => this.#surface.estimateSpotOf(node),
      take: (text) => this.#edits.setEstimate(node, text),
      next: () => (runsOn && following && following !== first ? this.estimate(following, first) : undefined),
      runsOn,
    };
  }

  /** If the edge has brought a new node with it, Tab goes on to that one's name. */
  cost(from: string, to: string, endsAtNewNode = false): Prompt | undefined {
    const edge = this.#surface.graph.edge(from, to);
    if (!edge) return undefined;
    return {
      kind: 'cost',
      label: `Cost from ${from} to ${to}`,
      value: edge.cost,
      where: () => this.#surface.costSpotOf(edge),
      take: (text) => text !== '' && this.#edits.setCost(edge, text, from !== edge.from.name),
      next: () => (endsAtNewNode ? this.name(to) : undefined),
    };
  }
}
