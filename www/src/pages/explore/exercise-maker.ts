import type { Exercise, ExerciseOptions } from '../../core';
import { setUpCopying } from '../../dom/copying';
import { download } from '../../dom/download';
import { find } from '../../dom/find';
import { make } from '../../dom/make';
import { withBoard } from '../../loading/with-board';
import { documentOf } from '../../state/saving';
import type { Store } from '../../state/store';
import { messageOf } from '../../text/errors';
import { fileName, titleOf } from '../shared/documents';
import { exerciseDocument, isGenerated, withExercise } from '../shared/exercises';
import { type Showing, toLink } from '../shared/link';
import { QuestionForm } from '../shared/question-form';
import { keepSeed, lastSeed } from './assignment-seed';
import { elementSnippet, iframeSnippet } from './snippets';

const TYPING_PAUSE_MS = 200;

const field = (name: string) => find<HTMLInputElement>(`#exercise fieldset [name=${name}]`);

/** The part of the Share dialog that turns what is on show into an exercise. */
export class ExerciseMaker {
  readonly #store: Store;
  readonly #element = find<HTMLDetailsElement>('#exercise');
  readonly #form = new QuestionForm(lastSeed(), () => this.#updateSoon());
  readonly #betterStart = find<HTMLButtonElement>('#better-start');
  readonly #outputs = find<HTMLFieldSetElement>('#exercise fieldset');
  /** Only the exercise starts there: the board on show is left as it is. */
  #start: string | undefined;
  /** The opening whose saved question the form has been given, if it had one. */
  #opening: symbol | undefined;
  #document = '';
  #version = 0;
  #timer: number | undefined;

  constructor(store: Store) {
    this.#store = store;
    find('#review').before(this.#form.element);
    this.#element.addEventListener('toggle', async () => {
      await this.#update();
      this.#element.scrollIntoView({ block: 'nearest' });
    });
    find('#share').addEventListener('click', () => {
      this.#start = undefined;
      this.#update();
    });
    this.#betterStart.addEventListener('click', async () => {
      this.#start = this.#betterStart.value;
      await this.#update();
      find('#exercise .primary').focus();
    });
    find('#save-exercise').addEventListener('click', () => {
      download(this.#document, `${fileName(`${titleOf(this.#document)} exercise`)}.json`);
    });
    setUpCopying(this.#outputs);
  }

  /** Meanwhile the last question's link cannot be copied by mistake. */
  #updateSoon(): void {
    this.#version++;
    this.#outputs.disabled = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#update(), TYPING_PAUSE_MS);
  }

  async #update(): Promise<void> {
    if (!this.#element.open) return;
    const { shown } = this.#store;
    const version = ++this.#version;
    try {
      this.#suitForm();
      const { settings } = this.#form;
      const document = exerciseDocument(documentOf(shown), { ...settings, start: this.#start });
      withExercise(document, {}, (exercise) => this.#review(exercise, settings));
      if (settings.personal !== undefined) keepSeed(String(settings.personal));
      const question = { document, step: 0, view: isGenerated(settings) ? undefined : shown.view };
      const link = await toLink(new URL('practice.html', location.href).href, question);
      if (version === this.#version) this.#offer(link, question);
    } catch (error) {
      this.#tell('refused', `This cannot be asked: ${messageOf(error)}.`);
      this.#outputs.hidden = true;
    }
  }

  #suitForm(): void {
    const { board, lanes, origin } = this.#store.shown;
    withBoard(board.source, ({ kind, exercise }) => {
      this.#form.suit(lanes[0]?.options.algorithm ?? 'bfs', kind === 'graph');
      if (exercise && origin.key !== this.#opening) this.#form.settings = exercise;
    });
    this.#opening = origin.key;
  }

  #review(exercise: Exercise, settings: ExerciseOptions): void {
    if (settings.personal === undefined) {
      const { missed, message, better_start } = exercise.review();
      this.#tell(missed.length > 0 ? 'weak' : '', message, exercise.posed().prompt, better_start);
      return;
    }
    const same = 'The same seed and id always give the same question.';
    if (isGenerated(settings)) {
      const message = `That is a sample. Your board is not used: each student gets a generated one. ${same}`;
      this.#tell('', message, exercise.posed().prompt);
      return;
    }
    // A graph that cannot be varied is refused for every student, so any id will tell.
    const sample = exercise.forStudent('anyone');
    const { prompt } = sample.posed();
    sample.free();
    this.#tell('', `That is a sample. Each student gets their own version of your graph. ${same}`, prompt);
  }

  #tell(tone: string, message: string, prompt = '', betterStart: string | null = null): void {
    find('#review').className = `finding ${tone}`;
    find('#review p').replaceChildren(...(prompt ? [make('b', {}, prompt), make('br')] : []), message);
    this.#betterStart.hidden = betterStart === null;
    this.#betterStart.value = betterStart ?? '';
    this.#betterStart.textContent = `Start from ${betterStart}`;
  }

  #offer(link: string, question: Showing): void {
    this.#document = question.document;
    field('link').value = link;
    field('embed').value = elementSnippet(question);
    field('iframe').value = iframeSnippet(link, question);
    for (const anchor of this.#outputs.querySelectorAll('a')) anchor.hash = new URL(link).hash;
    this.#outputs.hidden = this.#outputs.disabled = false;
  }
}
