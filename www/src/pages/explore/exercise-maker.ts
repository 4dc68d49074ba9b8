import type { Exercise, ExerciseOptions } from '../../core';
import { make, messageOf } from '../../player/dom';
import { withBoard } from '../../worker/jobs';
import { offerAsks, withExercise } from '../shared/exercises';
import { find } from '../shared/find';
import { toLink } from '../shared/link';
import { freshSeed } from '../shared/seeds';
import type { Desk } from './desk';
import { titleOf } from './documents';

const field = (name: string) => find<HTMLInputElement>(`#exercise [name=${name}]`);

/** The part of the Share dialog that turns what is on show into an exercise. */
export class ExerciseMaker {
  readonly #desk: Desk;
  readonly #element = find<HTMLDetailsElement>('#exercise');
  readonly #ask = find<HTMLSelectElement>('#exercise select');
  readonly #betterStart = find<HTMLButtonElement>('#better-start');
  readonly #outputs = find('#exercise fieldset');
  readonly #assignmentSeed = freshSeed();
  /** Only the exercise starts there: the board on show is left as it is. */
  #start: string | undefined;
  #version = 0;

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#element.addEventListener('change', () => this.#update());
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
    for (const button of this.#outputs.querySelectorAll('button')) this.#setUpCopying(button);
  }

  #setUpCopying(button: HTMLButtonElement): void {
    const [output, title] = [field(button.value), button.textContent];
    output.addEventListener('focus', () => output.select());
    button.addEventListener('blur', () => button.replaceChildren(title ?? ''));
    button.addEventListener('click', async () => {
      try {
        await navigator.clipboard.writeText(output.value);
        button.textContent = 'Copied';
      } catch {
        output.focus();
        button.textContent = 'Copy it yourself';
      }
    });
  }

  async #update(): Promise<void> {
    const { showing } = this.#desk;
    if (!showing || !this.#element.open) return;
    const version = ++this.#version;
    try {
      offerAsks(
        this.#ask,
        withBoard(showing.document, ({ options }) => options.algorithm ?? 'bfs'),
      );
      const document = withExercise(showing.document, this.#options(), (exercise) => {
        this.#review(exercise);
        return exercise.document(titleOf(showing.document));
      });
      const link = await toLink(new URL('practice.html', location.href).href, {
        document,
        step: 0,
        view: showing.view,
      });
      if (version === this.#version) this.#offer(link, document);
    } catch (error) {
      this.#tell('refused', `This cannot be asked: ${messageOf(error)}.`);
      this.#outputs.hidden = true;
    }
  }

  #options(): ExerciseOptions {
    const ask = this.#ask.value;
    find('#after').hidden = ask !== 'list';
    field('accept').disabled = ask !== 'order';
    field('accept').checked &&= ask === 'order';
    return {
      ask,
      after: ask === 'list' ? field('after').value : undefined,
      accept: field('accept').checked ? 'any-order' : 'exact',
      assessed: field('assessed').checked,
      personal: field('personal').checked ? this.#assignmentSeed : undefined,
      start: this.#start,
    };
  }

  #review(exercise: Exercise): void {
    const { personal, prompt } = exercise.posed();
    if (personal) {
      // Better that the lecturer hears of a search that generated mazes cannot take than that the class does.
      exercise.forStudent('anyone').free();
      this.#tell('', 'Each student gets a small maze of their own, in place of this board.');
      return;
    }
    const { missed, message, better_start } = exercise.review();
    this.#tell(missed.length > 0 ? 'weak' : '', message, prompt, better_start);
  }

  #tell(tone: string, message: string, prompt = '', betterStart: string | null = null): void {
    find('#review').className = tone;
    find('#review p').replaceChildren(...(prompt ? [make('b', {}, prompt), make('br')] : []), message);
    this.#betterStart.hidden = betterStart === null;
    this.#betterStart.value = betterStart ?? '';
    this.#betterStart.textContent = `Start from ${betterStart}`;
  }

  #offer(link: string, document: string): void {
    const script = make('script', { src: new URL('mazetrace.js', location.href).href, defer: '' });
    const board = make('pre', {}, JSON.stringify(JSON.parse(document)));
    field('link').value = link;
    field('embed').value = `${script.outerHTML}<maze-exercise>${board.outerHTML}</maze-exercise>`;
    for (const anchor of this.#outputs.querySelectorAll('a')) anchor.hash = new URL(link).hash;
    this.#outputs.hidden = false;
  }
}
