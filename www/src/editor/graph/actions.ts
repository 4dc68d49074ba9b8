import type { Point } from '../../board/viewport';
import type { Draft } from '../../state/draft';
import type { DrawnNode, Place, Target } from './drawn-graph';
import { GraphEdits } from './edits';
import type { Field, Prompt } from './field';
import { Prompts } from './prompts';
import type { Surface } from './surface';

/**
 * What the tools do to a graph, for the pointer and the keyboard alike.
 * With `byTouch`, a field opens unasked only if it is likely to be wanted, since it brings up a keyboard.
 */
export class Actions {
  readonly #surface: Surface;
  readonly #draft: Draft;
  readonly #field: Field;
  readonly #edits: GraphEdits;
  readonly #prompts: Prompts;

  constructor(surface: Surface, draft: Draft, field: Field) {
    this.#surface = surface;
    this.#draft = draft;
    this.#field = field;
    this.#edits = new GraphEdits(draft, () => surface.graph);
    this.#prompts = new Prompts(surface, this.#edits);
  }

  /** Uses the tool in hand on one thing. */
  tap(target: Target, byTouch = false): void {
    const tool = this.#draft.graphTool;
    if (tool === 'draw') this.#write(target, byTouch);
    else if (tool === 'erase') this.remove(target);
    else if (target.type !== 'node') return;
    else if (tool === 'estimate') this.#ask(this.#prompts.estimate(target.name, target.name));
    else if (tool !== 'move') {
      this.#draft.begin(target, tool);
      this.#draft.finish();
    }
  }

  connect(tail: Place, head: Place, byTouch = false): void {
    this.#attempt(() => {
      const { hasCosts, edges } = this.#surface.graph;
      const [from, to] = this.#edits.connect(tail, head);
      if (!byTouch || hasCosts || edges.length === 0) this.#ask(this.#prompts.cost(from, to, head.type === 'free'));
    });
  }

  estimate(node: DrawnNode): void {
    this.#ask(this.#prompts.estimate(node.name));
  }

  move(node: DrawnNode, to: Point): void {
    this.#attempt(() => this.#edits.move(node, to));
  }

  remove(target: Target): void {
    if (target.type !== 'free') this.#attempt(() => this.#edits.remove(target));
  }

  #write(target: Target, byTouch: boolean): void {
    if (target.type === 'edge') this.#ask(this.#prompts.cost(target.from.name, target.to.name));
    else if (target.type === 'node') this.#ask(this.#prompts.name(target.name));
    else {
      this.#attempt(() => {
        const name = this.#edits.add(target);
        if (!byTouch) this.#ask(this.#prompts.name(name));
      });
    }
  }

  #ask(prompt?: Prompt): void {
    if (prompt) this.#field.open(prompt);
  }

  #attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      this.#field.complain(error);
    }
  }
}
