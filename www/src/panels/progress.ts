import { html, render } from 'lit-html';
import { make } from '../dom/make';
import type { Context } from '../state/context';
import { compact } from '../text/numbers';

/** Lies over the first step's sentence while a long search is being recorded, or after it has been stopped. */
export class Progress {
  readonly element = make('div', { class: 'progress', hidden: '' });
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
    context.tracer.addEventListener('change', () => this.#draw(), { signal: context.signal });
  }

  show(): void {
    const { whole, refusal } = this.#context.model;
    const hidden = whole || refusal !== null;
    if (hidden && this.element.matches(':focus-within')) this.element.closest<HTMLElement>('.player')?.focus();
    this.element.hidden = hidden;
    this.#draw();
  }

  #draw(): void {
    if (this.element.hidden) return;
    const { store, tracer } = this.#context;
    const { progress } = tracer;
    // One button does both, so that it keeps the focus.
    const press = () => (tracer.progress ? tracer.cancel() : store.dispatch({ type: 'rerun' }));
    const row = html`<div>
      <span role="status">${progress ? 'Searching…' : 'The search was stopped.'}</span>
      <progress aria-label="Share of the search that is done" ?hidden=${!progress} value=${progress?.share ?? 0}></progress>
      <span class="hint">${progress && `${compact(progress.steps)} steps`}</span>
      <button type="button" @click=${press}>${progress ? 'Cancel' : 'Run again'}</button>
    </div>`;
    render(row, this.element);
  }
}
