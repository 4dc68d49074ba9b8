// The student's own order and the right one, played side by side up to where they part.
import type { Exercise, Verdict } from '../core';
import { icon } from '../dom/icons';
import { button, make } from '../dom/make';
import { Echo } from './echo';
import { keepKeys } from './fields';

const STEP_MS = 700;
/** Play begins at most this many steps before the two part, and a caption has this many. */
const RUN_UP = 12;

/** Two sequences of parts, each a node or the ends of an edge. They are the same but for the last, which one may lack. */
export interface Fork {
  agreed: number[][];
  own: number[];
  right: number[];
  verdict: Verdict;
}

/** Null where nothing in particular is right, as in a random walk. */
export function forkOf(exercise: Exercise, answer: string, verdict: Verdict, width: number): Fork | null {
  const { first_mistake, given, expected, step } = verdict;
  if (first_mistake === null || (expected === null && step === null)) return null;
  const partAt = (nodes: number[], place: number) => nodes.slice(place * width, (place + 1) * width);
  const [place, { nodes, warnings }] = [first_mistake - 1, exercise.understand(answer)];
  const isLegible = given !== null && (warnings.length === 0 || exercise.understand(given).warnings.length === 0);
  const agreed = Array.from({ length: place }, (_, index) => partAt(nodes, index));
  // Where several answers are right, the key may have left this one long before.
  const right = exercise.posed().exact
    ? partAt(exercise.understand(exercise.key()).nodes, place)
    : partAt(exercise.understand(expected ?? '').nodes, 0);
  return { agreed, own: isLegible ? partAt(nodes, place) : [], right, verdict };
}

export class Parting {
  readonly element: HTMLElement;
  readonly #exercise: Exercise;
  readonly #fork: Fork;
  readonly #sides;
  readonly #sentence = make('p', { class: 'parting-sentence', 'aria-live': 'polite' });
  readonly #slider = make('input', { type: 'range', min: '0', 'aria-label': 'Step of both' });
  readonly #play = button({}, () => (this.#timer ? this.#pause() : this.play()));
  #timer = 0;

  constructor(exercise: Exercise, fork: Fork) {
    this.#exercise = exercise;
    this.#fork = fork;
    const side = (title: string, tone: 'wrong' | 'right', last: number[], name: string | null) => {
      const [echo, chips] = [new Echo(exercise), make('ol', { class: 'own-order' })];
      const element = make('div', { class: 'parting-side' }, make('b', {}, title), echo.element, chips);
      return { tone, last, name, echo, chips, element };
    };
    this.#sides = [
      side('Yours', 'wrong', fork.own, fork.verdict.given),
      side(exercise.posed().exact ? 'The right one' : 'A right one', 'right', fork.right, fork.verdict.expected),
    ];
    this.#slider.max = String(this.#last);
    this.#slider.addEventListener('input', () => this.#move(0));
    keepKeys(this.#slider);
    const controls = make(
      'div',
      { class: 'inline' },
      button({ 'aria-label': 'Step both back' }, () => this.#move(-1), icon('previous')),
      this.#play,
      button({ 'aria-label': 'Step both on' }, () => this.#move(1), icon('next')),
      this.#slider,
    );
    const boards = make('div', { class: 'parting-sides' }, ...this.#sides.map(({ element }) => element));
    const named = {
      class: 'card parting',
      role: 'group',
      'aria-label': 'Your answer beside a right one',
      tabindex: '-1',
    };
    this.element = make('div', named, this.#sentence, boards, controls);
    this.#pause();
    this.#show(this.#last);
  }

  play(): void {
    if (this.#step === this.#last) this.#show(Math.max(0, this.#last - RUN_UP));
    this.#play.replaceChildren(icon('pause'), 'Pause');
    this.#sentence.setAttribute('aria-live', 'off');
    this.#timer = window.setInterval(() => {
      if (this.#step + 1 === this.#last) this.#pause();
      this.#show(this.#step + 1);
    }, STEP_MS);
  }

  refresh(view: string | null): void {
    for (const { echo } of this.#sides) echo.refresh(view);
    this.#show(this.#step);
  }

  dispose(): void {
    this.#pause();
    for (const { echo } of this.#sides) echo.dispose();
  }

  get #last(): number {
    return this.#fork.agreed.length + 1;
  }

  get #step(): number {
    return this.#slider.valueAsNumber;
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#play.replaceChildren(icon('play'), 'Play');
    this.#sentence.setAttribute('aria-live', 'polite');
  }

  #move(steps: number): void {
    this.#pause();
    this.#show(Math.min(Math.max(this.#step + steps, 0), this.#last));
  }

  #show(step: number): void {
    this.#slider.valueAsNumber = step;
    this.#slider.style.setProperty('--progress', String(step / this.#last));
    const { agreed, verdict } = this.#fork;
    const [shared, hasParted] = [agreed.slice(0, step), step === this.#last];
    const names = verdict.answer.slice(0, shared.length).slice(-RUN_UP);
    for (const { tone, last, name, echo, chips } of this.#sides) {
      const nodes = [...shared.flat(), ...(hasParted ? last : [])];
      echo.write(nodes.length > 0 ? this.#exercise.ofNodes(Uint32Array.from(nodes)) : '');
      echo.ring(hasParted ? last : [], tone);
      chips.replaceChildren(...names.map((text) => make('li', { class: 'agreed' }, text)));
      const [sign, kind] = tone === 'wrong' ? ['✗', 'mistake'] : ['✓', 'mended'];
      if (hasParted) chips.append(make('li', { class: kind }, `${sign} ${name ?? 'ends'}`));
    }
    const goes = (name: string | null) => (name === null ? 'ends' : `has ${name}`);
    this.#sentence.textContent = hasParted
      ? `They part at place ${step}: yours ${goes(verdict.given)}, and the right one ${goes(verdict.expected)}.`
      : step === 0
        ? 'Neither has begun.'
        : `Both have ${names.at(-1)} at place ${step}.`;
  }
}
