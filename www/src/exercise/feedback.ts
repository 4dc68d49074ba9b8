import { html, nothing, render } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { make } from '../dom/make';

type Tone = 'right' | 'wrong' | 'going' | 'warning';

/** What is said about an answer. */
export class Feedback {
  readonly element = make('div', { class: 'feedback', role: 'status' });

  /** Brings it into sight. */
  say(tone: Tone, ...parts: unknown[]): void {
    this.note(tone, ...parts);
    this.reveal();
  }

  /** Leaves the page where it is, as the student is still pressing. On a phone it keeps to the foot of the screen. */
  pin(tone: Tone, ...parts: unknown[]): void {
    this.note(tone, ...parts);
    this.element.classList.add('in-sight');
  }

  note(tone: Tone | '', ...parts: unknown[]): void {
    this.element.dataset.tone = tone;
    this.element.classList.remove('in-sight');
    // All of it is new each time, so that a screen reader says it even if the words are the same.
    render(keyed(parts, parts), this.element);
  }

  reveal(): void {
    this.element.classList.remove('in-sight');
    this.element.scrollIntoView({ block: 'nearest' });
  }
}

export const sentence = (lead: string, rest = '') => html`<p>${lead ? html`<b>${lead}</b> ` : nothing}${rest}</p>`;

export const warningsOf = (warnings: string[]) => html`<div class="hints">
  ${sentence('Part of your answer cannot be understood.')} ${Array.from(new Set(warnings), (each) => sentence('', each))}
</div>`;
