// The controls for a question's settings. A page that uses them links question-form.css.
import { type AskChoice, asks, type ExerciseOptions } from '../../core';
import { make } from '../../dom/make';
import { choose, labelled, menuOf, tick } from './controls';
import { offerAsks } from './exercises';
import { PersonalFields } from './personal-fields';

const USUAL_TURNS = '3';

/** Edits a question's settings, and shows only those that apply. Whether a board suits them is for the core to say. */
export class QuestionForm {
  readonly element: HTMLElement;
  readonly #ask = make('select');
  readonly #turns = make('input', { inputmode: 'numeric', autocomplete: 'off' });
  readonly #countGoal = make('input', { type: 'checkbox', checked: '' });
  readonly #anyOrder = make('input', { type: 'checkbox' });
  readonly #assessed = make('input', { type: 'checkbox' });
  readonly #wording = make('textarea', { rows: '2', placeholder: 'Optional. Shown before the question.' });
  readonly #personal: PersonalFields | undefined;
  readonly #rows = {
    turns: labelled('after', this.#turns, 'turns'),
    countGoal: tick(this.#countGoal, 'The goal counts as expanded'),
    anyOrder: tick(this.#anyOrder, 'Accept any order of neighbours and ties'),
  };
  #choices: AskChoice[] = [];
  /** A saved question may name its turn by a node. That stands until another turn or question is chosen. */
  #after: ExerciseOptions['after'];

  /**
   * `seed` is the one to offer for a question each. With none, the form leaves out how the question is given, which an
   * assignment decides. `onChange` hears of every key that is typed.
   */
  constructor(seed: string | null, onChange: () => void) {
    this.#personal = seed === null ? undefined : new PersonalFields(seed);
    const assessed = tick(this.#assessed, 'Assessed: no verdict, and the answer is handed in');
    this.element = make(
      'div',
      { class: 'question-form' },
      make('div', { class: 'line' }, labelled('Ask for', menuOf(this.#ask)), this.#rows.turns),
      this.#rows.countGoal,
      this.#rows.anyOrder,
      ...(this.#personal ? [assessed, this.#personal.element] : []),
      make('label', { class: 'wording' }, 'Your own wording', this.#wording),
    );
    this.#ask.addEventListener('input', () => this.#setTurn());
    this.#turns.addEventListener('input', () => this.#setTurn(this.#turns.value));
    this.element.addEventListener('input', () => {
      this.#arrange();
      onChange();
    });
  }

  /** Offers what can be asked of an algorithm. With `hasOwnGraph`, students may each get a variant of that graph. */
  suit(algorithm: string, hasOwnGraph: boolean): void {
    const asked = this.#ask.value;
    this.#choices = asks(algorithm);
    offerAsks(this.#ask, algorithm);
    if (this.#ask.value !== asked) this.#setTurn();
    this.#personal?.suit(hasOwnGraph);
    this.#arrange();
  }

  get settings(): ExerciseOptions {
    const { countGoal, anyOrder } = this.#rows;
    return {
      ask: this.#ask.value,
      after: this.#after,
      turns: this.#turns.value.trim() || this.#usualTurns,
      'count-goal': countGoal.hidden || this.#countGoal.checked,
      accept: !anyOrder.hidden && this.#anyOrder.checked ? 'any-order' : 'exact',
      wording: this.#wording.value,
      assessed: this.#assessed.checked,
      ...this.#personal?.settings,
    };
  }

  /** Takes a saved question, such as `board.exercise`. Call `suit` first. */
  set settings(settings: ExerciseOptions) {
    choose(this.#ask, settings.ask);
    this.#setTurn(String(settings.turns ?? ''), settings.after);
    this.#countGoal.checked = String(settings['count-goal']) !== 'false';
    this.#anyOrder.checked = settings.accept === 'any-order';
    this.#wording.value = settings.wording ?? '';
    this.#assessed.checked = String(settings.assessed) === 'true';
    if (this.#personal) this.#personal.settings = settings;
    this.#arrange();
  }

  get #choice(): AskChoice | undefined {
    return this.#choices[this.#ask.selectedIndex];
  }

  /** What an empty field stands for. */
  get #usualTurns(): string | undefined {
    return this.#choice?.takesTurn === 'required' && this.#after === undefined ? USUAL_TURNS : undefined;
  }

  #setTurn(turns = '', after?: ExerciseOptions['after']): void {
    this.#after = after;
    this.#turns.value = turns;
    this.#turns.placeholder = after === undefined ? (this.#usualTurns ?? 'all') : 'as set';
  }

  #arrange(): void {
    this.#rows.turns.hidden = this.#choice?.takesTurn === 'no';
    this.#rows.countGoal.hidden = this.#ask.value !== 'expanded';
    this.#rows.anyOrder.hidden = !this.#choice?.takesAnyOrder;
  }
}
