import { Board, Exercise, type ExerciseOptions, OPTION_NAMES, QUESTION_NAMES, UNNAMED_GENERATOR } from '../core';
import { make } from '../dom/make';
import { Loader } from '../loading/loader';
import { Source } from '../loading/source';
import { coreStarted } from '../loading/start';
import { Problem } from '../panels/problem';
import { Frame } from './frame';
import { Remembered } from './memory';
import { QuestionView } from './question-view';
import { sheetsFor } from './sheets';
import { studentForm } from './student';

const SETTINGS = [...OPTION_NAMES, ...QUESTION_NAMES];

/** <maze-exercise>: ties attributes and the element's life to the question that a student works on. */
export class MazeExercise extends HTMLElement {
  static readonly observedAttributes = [...SETTINGS, 'student', 'answer', 'src', 'view', 'theme'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #problem = new Problem();
  readonly #body = make('div', { class: 'exercise' }, make('slot'));
  readonly #frame = new Frame(this.#body);
  readonly #source = new Source(this);
  readonly #loader = new Loader(
    () => this.#prepare(),
    (error) => this.#refuse(error),
  );
  readonly #children = new MutationObserver(() => this.#childrenChanged());
  #question: QuestionView | null = null;
  #loadedText: string | null = null;
  /** The id that was typed in, for want of a `student` attribute. */
  #typedStudent = '';

  constructor() {
    super();
    this.#applyTheme();
    this.#root.append(this.#problem.element, this.#body);
    // Space presses a button here, and must not also turn a slide deck's page.
    this.#body.addEventListener('keydown', (event) => event.key === ' ' && event.stopPropagation());
  }

  /** Settles when the latest question is on show. */
  get ready(): Promise<void> {
    if (this.#children.takeRecords().length > 0) this.#childrenChanged();
    return this.#loader.ready;
  }

  get board(): string {
    return this.#source.text;
  }

  set board(text: string) {
    this.#source.given = String(text);
    this.#loader.invalidate();
  }

  connectedCallback(): void {
    // A property set before the script loaded would hide its setter.
    const early = Object.getOwnPropertyDescriptor(this, 'board');
    if (early && Reflect.deleteProperty(this, 'board')) this.board = early.value;
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    this.#loader.wake();
  }

  async disconnectedCallback(): Promise<void> {
    this.#children.disconnect();
    await this.#loader.idle();
    // An element that was only moved is back by now.
    if (this.isConnected) return;
    this.#loader.sleep();
    this.#show(null);
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value === before) return;
    if (name === 'src') this.#source.given = null;
    if (name === 'theme') this.#applyTheme();
    else if (name === 'view') this.#question?.refresh();
    else this.#loader.invalidate();
  }

  #applyTheme(): void {
    this.#root.adoptedStyleSheets = sheetsFor(this.getAttribute('theme'));
    this.#question?.refresh();
  }

  #childrenChanged(): void {
    if (this.#source.text !== this.#loadedText) this.#loader.invalidate();
  }

  async #prepare(): Promise<() => void> {
    await coreStarted();
    const text = await this.#source.read();
    return () => {
      this.#loadedText = text;
      const exercise = this.#exerciseOf(text);
      if (!exercise.posed().personal) return this.#show(new QuestionView(this, exercise));
      try {
        this.#showPersonal(exercise);
      } finally {
        exercise.free();
      }
    };
  }

  #exerciseOf(text: string): Exercise {
    const given = SETTINGS.filter((name) => this.hasAttribute(name));
    const options: ExerciseOptions = Object.fromEntries(given.map((name) => [name, this.getAttribute(name)]));
    const generated = text.trim() === '' && (given.includes('seed') || given.includes('personal'));
    // A page's seed is a stored one, so it must not move on to a newer generator.
    const board = generated ? Board.quiz({ generator: UNNAMED_GENERATOR, ...options }) : new Board(text);
    try {
      return new Exercise(board, generated ? {} : options);
    } finally {
      board.free();
    }
  }

  #showPersonal(assignment: Exercise): void {
    const named = this.getAttribute('student')?.trim();
    const remembered = new Remembered('student', assignment);
    const id = named || remembered.text || this.#typedStudent;
    const become = async (typed: string) => {
      this.#typedStudent = typed;
      remembered.text = typed;
      this.#loader.invalidate();
      await this.#loader.idle();
      this.#body.querySelector<HTMLElement>('input, select, .work button')?.focus();
    };
    const student = { id, change: named ? null : () => become('') };
    if (id) this.#show(new QuestionView(this, assignment.forStudent(id), { student }));
    else this.#show(null, studentForm(become));
  }

  #show(question: QuestionView | null, ...instead: Node[]): void {
    this.#problem.clear();
    this.#question?.dispose();
    this.#question = question;
    this.#body.replaceChildren(...(question ? [question.element] : instead));
    this.#frame.watch();
    question?.refresh();
    question?.playGivenAnswer();
  }

  /** The last question goes, so that nobody answers it in the belief that it is the new one. If none was ever read, the text stays. */
  #refuse(error: unknown): void {
    this.#show(null, ...(this.#loadedText === null ? [make('slot')] : []));
    this.#problem.report(error);
  }
}
