import { button, make, phrases } from '../dom/make';
import type { Context } from '../state/context';

/** In a comparison: where the two orders first part, and a way to go there. */
export class Difference {
  readonly element: HTMLElement;
  readonly #context: Context;
  readonly #sentence = make('p');
  readonly #jump: HTMLElement;
  #step: number | null = null;

  constructor(context: Context) {
    this.#context = context;
    this.#jump = button({}, () => context.playback.goTo(this.#step ?? 0), 'Go to first difference');
    this.element = make('div', { class: 'difference' }, this.#sentence, this.#jump);
  }

  show(): void {
    const { pairing, whole, refusal } = this.#context.model;
    const difference = whole ? pairing?.difference() : undefined;
    const parting = difference?.step ?? null;
    this.#step = parting === null ? null : this.#stepWithBothNodes(parting);
    this.element.hidden = !pairing;
    this.#jump.hidden = this.#step === null;
    const notYet = refusal === null ? [] : ['There is nothing to compare until both searches can run.'];
    this.#sentence.replaceChildren(...(difference ? phrases(difference.sentence) : notYet));
  }

  draw(): void {
    this.element.classList.toggle('reached', this.#context.model.step === this.#step);
  }

  /** One search may need more steps than the other to take its node. By the end of that turn, both have. */
  #stepWithBothNodes(parting: number): number {
    const { pairing, runs } = this.#context.model;
    if (!pairing) return parting;
    const steps = pairing.steps(parting);
    const [one, other] = runs.map(({ scene }, run) => scene.frame(steps[run] ?? 0, 1).order.count);
    return one === other ? parting : pairing.nextNode(parting - 1);
  }
}
