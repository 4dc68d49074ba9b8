// The student's own order and the right one, played side by side up to where they part.
import { html, render } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Exercise, Verdict } from '../core';
import { styled } from '../dom/directives';
import { typed } from '../dom/fields';
import { keptIcon } from '../dom/icons';
import { make } from '../dom/make';
import { Echo } from './echo';
import { keepKey } from './fields';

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
  readonly element = make('div', {
    class: 'card parting',
    role: 'group',
    'aria-label': 'Your answer beside a right one',
    tabindex: '-1',
  });
  readonly #exercise: Exercise;
  readonly #fork: Fork;
  readonly #sides;
  readonly #last: number;
  #step = 0;
  #timer = 0;

  constructor(exercise: Exercise, fork: Fork) {
    this.#exercise = exercise;
    this.#fork = fork;
    this.#last = fork.agreed.length + 1;
    const [{ given, expected }, rightTitle] = [fork.verdict, exercise.posed().exact ? 'The right one' : 'A right one'];
    this.#sides = [
      { title: 'Yours', tone: 'wrong', last: fork.own, name: given, echo: new Echo(exercise) },
      { title: rightTitle, tone: 'right', last: fork.right, name: expected, echo: new Echo(exercise) },
    ] as const;
    this.#show(this.#last);
  }

  play(): void {
    this.#timer = window.setInterval(() => {
      if (this.#step + 1 === this.#last) this.#pause();
      this.#show(this.#step + 1);
    }, STEP_MS);
    this.#show(this.#step === this.#last ? Math.max(0, this.#last - RUN_UP) : this.#step);
  }

  refresh(view: string | null): void {
    for (const { echo } of this.#sides) echo.refresh(view);
    this.#show(this.#step);
  }

  dispose(): void {
    this.#pause();
    for (const { echo } of this.#sides) echo.dispose();
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  #stopAt(step: number): void {
    this.#pause();
    this.#show(Math.min(Math.max(step, 0), this.#last));
  }

  #show(step: number): void {
    this.#step = step;
    const { agreed, verdict } = this.#fork;
    const [shared, hasParted, isPlaying] = [agreed.slice(0, step), step === this.#last, this.#timer !== 0];
    const names = verdict.answer.slice(0, shared.length).slice(-RUN_UP);
    const sides = this.#sides.map(({ title, tone, last, name, echo }) => {
      const nodes = [...shared.flat(), ...(hasParted ? last : [])];
      echo.write(nodes.length > 0 ? this.#exercise.ofNodes(Uint32Array.from(nodes)) : '');
      echo.ring(hasParted ? last : [], tone);
      const [sign, kind] = tone === 'wrong' ? ['✗', 'mistake'] : ['✓', 'mended'];
      const chips = names.map((text) => html`<li class="agreed">${text}</li>`);
      if (hasParted) chips.push(html`<li class=${kind}>${sign} ${name ?? 'ends'}</li>`);
      return html`<div class="parting-side"><b>${title}</b>${echo.element}<ol class="own-order">${chips}</ol></div>`;
    });
    const goes = (name: string | null) => (name === null ? 'ends' : `has ${name}`);
    const parted = `They part at place ${step}: yours ${goes(verdict.given)}, and the right one ${goes(verdict.expected)}.`;
    const together = step === 0 ? 'Neither has begun.' : `Both have ${names.at(-1)} at place ${step}.`;
    const contents = html`
      <p class="parting-sentence" aria-live=${isPlaying ? 'off' : 'polite'}>${hasParted ? parted : together}</p>
      <div class="parting-sides">${sides}</div>
      <div class="inline">
        <button type="button" aria-label="Step both back" @click=${() => this.#stopAt(step - 1)}>${keptIcon('previous')}</button>
        <button type="button" @click=${() => (isPlaying ? this.#stopAt(step) : this.play())}
          >${keptIcon(isPlaying ? 'pause' : 'play')}${isPlaying ? 'Pause' : 'Play'}</button>
        <button type="button" aria-label="Step both on" @click=${() => this.#stopAt(step + 1)}>${keptIcon('next')}</button>
        <input type="range" min="0" max=${this.#last} aria-label="Step of both" ${styled({ '--progress': step / this.#last })}
          .value=${live(String(step))} @input=${typed((to) => this.#stopAt(Number(to)))} @keydown=${keepKey}>
      </div>`;
    render(contents, this.element);
  }
}
