import { type Convention, Scene } from '../core';
import { dismissLikeAMenu } from '../dom/listen';
import { make } from '../dom/make';
import type { Context } from '../state/context';
import type { Settings } from '../state/lanes';
import type { Run } from '../state/recording';
import { algorithmGroups } from './algorithm-menu';

const field = (title: string, control: HTMLElement) => make('label', {}, make('span', {}, title), control);

/** Chooses one run's algorithm; its conventions fold away behind a summary. */
export class Picker {
  readonly element: HTMLElement;
  readonly #context: Context;
  readonly #run: number;
  readonly #algorithm = make('select', { class: 'algorithm' });
  readonly #summary = make('span');
  readonly #conventions = make('div', { class: 'conventions' });
  readonly #fold: HTMLDetailsElement;
  /** What was picked for the user, and the options that it holds for. */
  #picked: { notice: string; options?: Settings } | null = null;
  /** Fields are rebuilt only when other ones are needed, so that the one in use keeps the focus. */
  #builtFor = '';

  constructor(context: Context, run: number) {
    this.#context = context;
    this.#run = run;
    this.#algorithm.setAttribute('aria-label', run === 0 ? 'Algorithm' : 'Second algorithm');
    this.#algorithm.append(...algorithmGroups());
    this.#algorithm.addEventListener('change', () => this.#chooseAlgorithm(this.#algorithm.value));

    const summary = make('summary', { title: 'Conventions' }, this.#summary);
    const pagesOwn = run === 0 ? [make('slot', { name: 'conventions' })] : [];
    this.#fold = make('details', {}, summary, make('div', { class: 'sheet' }, this.#conventions, ...pagesOwn));
    dismissLikeAMenu(this.#fold, summary, context.signal);
    this.element = make('div', { class: 'picker' }, make('span', { class: 'menu' }, this.#algorithm), this.#fold);
  }

  /** Says what was picked so that the search could run, until its options change again. */
  get notice(): string {
    return this.#picked && this.#picked.options === this.#options ? this.#picked.notice : '';
  }

  show({ setup }: Run): void {
    if (this.#picked) this.#picked.options ??= this.#options;
    this.#algorithm.value = setup.algorithm;
    this.#summary.textContent = setup.summary || 'conventions';
    this.#fold.hidden = setup.conventions.length === 0;

    const needed = JSON.stringify(setup.conventions.map(({ name, choices }) => [name, choices]));
    if (needed !== this.#builtFor) {
      this.#builtFor = needed;
      this.#conventions.replaceChildren(...setup.conventions.map((convention) => this.#conventionField(convention)));
    }
    for (const { name, value, number } of setup.conventions) {
      const control = this.#conventions.querySelector(`[name="${name}"]`);
      if (control instanceof HTMLSelectElement) control.value = value;
      if (control instanceof HTMLInputElement && number) control.value = value;
      else if (control instanceof HTMLInputElement) control.checked = value === 'true';
    }
  }

  get #options(): Settings | undefined {
    return this.#context.store.shown.lanes[this.#run]?.options;
  }

  #chooseAlgorithm(algorithm: string): void {
    const { store, draft } = this.#context;
    const fix = Scene.suggestedFix(draft.board, { ...this.#options, algorithm });
    // What is missing is supplied at once. A fix that would overrule a choice is only offered.
    this.#picked = fix?.supplied ? { notice: fix.supplied } : null;
    const along = Object.fromEntries(fix?.supplied ? fix.changes : []);
    store.dispatch({ type: 'choose', lane: this.#run, name: 'algorithm', value: algorithm, along });
  }

  #choose(name: string, value: string | undefined): void {
    this.#context.store.dispatch({ type: 'choose', lane: this.#run, name, value });
  }

  /** A letter names a cell only while cells have letters. Its row and column always do. */
  #nameEndsByPlace(): void {
    const run = this.#context.model.runs[this.#run];
    if (!run || run.refusal !== undefined) return;
    const { start, goals, cols } = run.setup;
    const place = (node: number) => `${Math.floor(node / cols)},${node % cols}`;
    if (run.options.start) this.#choose('start', place(start));
    if (run.options.goal && goals.length > 0) this.#choose('goal', goals.map(place).join(' '));
  }

  #conventionField({ name, title, number, choices }: Convention): HTMLElement {
    if (number) {
      const box = make('input', { name, type: 'number', min: '0', required: '' });
      box.addEventListener('change', () => box.reportValidity() && this.#choose(name, String(box.valueAsNumber)));
      return field(title, box);
    }
    if (choices.length === 0) {
      const box = make('input', { name, type: 'checkbox' });
      box.addEventListener('change', () => this.#choose(name, box.checked ? '' : undefined));
      return make('label', { class: 'flag' }, box, title);
    }
    const select = make('select', { name }, ...choices.map((choice) => new Option(choice.title, choice.value)));
    select.addEventListener('change', () => {
      const { value } = select;
      if (name === 'labels') this.#nameEndsByPlace();
      this.#choose(name, value);
    });
    return field(title, make('span', { class: 'menu' }, select));
  }
}
