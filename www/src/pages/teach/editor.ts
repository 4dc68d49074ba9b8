import { asks, type Exercise, type ExerciseOptions, OPTION_NAMES } from '../../core';
import { find } from '../../dom/find';
import { button, make } from '../../dom/make';
import { algorithmGroups } from '../../panels/algorithm-menu';
import { messageOf } from '../../text/errors';
import { choose } from '../shared/controls';
import { withExercise } from '../shared/exercises';
import { QuestionForm } from '../shared/question-form';
import { Thumbnail } from '../shared/reading-choices';
import { BoardFields, type Boards } from './board-fields';
import { ConventionFields } from './convention-fields';
import { checkVariants, settingsOf } from './recipes';
import { weaknessOf } from './weakness';

const TYPING_PAUSE_MS = 200;
const MAKING = 'Making the question…';
/** Options that have controls of their own, or that no question uses. */
const NOT_CONVENTIONS = ['algorithm', 'start', 'goal', 'seed'];

export interface Editing extends Boards {
  number: number;
  /** What the controls begin with. */
  settings: ExerciseOptions;
  /** The question as it stands, if it is not a new one. */
  saved?: string;
  /** It may refuse, by throwing. */
  onSave(document: string): void;
}

/** The dialog in which one question is made or changed. It hands on only a question that can be asked. */
export class Editor {
  readonly #dialog = find<HTMLDialogElement>('#editor');
  readonly #algorithm = find<HTMLSelectElement>('#algorithm');
  readonly #board = new BoardFields();
  readonly #conventions = new ConventionFields();
  readonly #form = new QuestionForm(null, () => {});
  readonly #thumbnail = new Thumbnail();
  readonly #prompt = make('p');
  #editing: Editing | undefined;
  /** The document for each state of the controls, so that no board is generated twice. */
  readonly #made = new Map<string, string>();
  #timer: number | undefined;

  constructor() {
    this.#algorithm.append(...algorithmGroups());
    find('#conventions').before(this.#form.element);
    find('#sample').append(this.#thumbnail.element, this.#prompt);
    this.#algorithm.addEventListener('input', () => {
      this.#conventions.suit(this.#algorithm.value);
      this.#form.suit(this.#algorithm.value, false);
    });
    find('#editor-fields').addEventListener('input', () => this.#updateSoon());
    find('#editor-cancel').addEventListener('click', () => this.#dialog.close());
    this.#dialog.addEventListener('close', () => clearTimeout(this.#timer));
    find('#editor form').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#try(() => this.#save());
      if (this.#dialog.open) find('#review').scrollIntoView({ block: 'nearest' });
    });
  }

  open(editing: Editing): void {
    const { number, settings, saved } = editing;
    const isConvention = (name: string) => OPTION_NAMES.includes(name) && !NOT_CONVENTIONS.includes(name);
    this.#editing = editing;
    find('#editor-title').textContent = `Question ${number}`;
    find('#editor [type=submit]').textContent = saved ? 'Save' : 'Add';
    this.#board.begin(editing, settings);
    choose(this.#algorithm, settings.algorithm);
    this.#conventions.options = Object.fromEntries(Object.entries(settings).filter(([name]) => isConvention(name)));
    this.#conventions.show([]);
    this.#form.suit(this.#algorithm.value, false);
    this.#form.settings = settings;
    this.#made.clear();
    // New wording must leave a saved question just as it is, so that hand-ins still count.
    if (saved) this.#made.set(this.#state, saved);
    find('#sample').classList.add('stale');
    this.#tell('waiting', MAKING);
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#updateSoon();
  }

  get #question(): ExerciseOptions {
    return { algorithm: this.#algorithm.value, ...this.#conventions.options, ...this.#form.settings };
  }

  /** All that is chosen but the wording. */
  get #state(): string {
    return JSON.stringify([this.#board.state, { ...this.#question, wording: '' }]);
  }

  #document(): string {
    const made = this.#made.get(this.#state) ?? this.#board.ask(this.#question);
    this.#made.set(this.#state, made);
    return withExercise(made, { wording: this.#question.wording }, (exercise) => exercise.document(''));
  }

  #save(): void {
    const document = this.#document();
    checkVariants(document);
    this.#editing?.onSave(document);
    this.#dialog.close();
  }

  #updateSoon(): void {
    const choice = asks(this.#algorithm.value).find(({ value }) => value === this.#question.ask);
    this.#board.offerKinds(choice?.kinds ?? []);
    if (!this.#made.has(this.#state)) this.#tell('waiting', MAKING);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#try(() => this.#update()), TYPING_PAUSE_MS);
  }

  #update(): void {
    const document = this.#document();
    const isPersonal = settingsOf(document).personal !== undefined;
    find('#sample').classList.remove('stale');
    withExercise(document, {}, (exercise) => {
      const scene = exercise.scene();
      this.#conventions.show(scene.setup().conventions);
      this.#thumbnail.showScene(scene);
      this.#prompt.replaceChildren(isPersonal ? make('b', {}, 'A sample. ') : '', exercise.posed().prompt);
      this.#review(exercise, isPersonal);
    });
  }

  #review(exercise: Exercise, isPersonal: boolean): void {
    const review = exercise.review();
    const start = this.#board.isOwn ? review.better_start : null;
    if (review.missed.length === 0) this.#tell('', review.message);
    else this.#tell('weak', ...weaknessOf(review, isPersonal), ...(start === null ? [] : [this.#startButton(start)]));
  }

  #startButton(start: string): HTMLElement {
    const take = () => {
      this.#board.start = start;
      this.#try(() => this.#update());
      find('#from').focus();
    };
    return button({}, take, `Start from ${start}, which catches more`);
  }

  #try(step: () => void): void {
    clearTimeout(this.#timer);
    try {
      step();
    } catch (error) {
      find('#sample').classList.add('stale');
      this.#tell('refused', `Question ${this.#editing?.number} cannot be asked: ${messageOf(error)}.`);
    }
  }

  #tell(tone: string, ...contents: (Node | string)[]): void {
    find('#review').className = `finding ${tone}`;
    find('#review').replaceChildren(...contents);
  }
}
