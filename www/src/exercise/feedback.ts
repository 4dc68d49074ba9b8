import { make } from '../dom/make';

type Tone = 'right' | 'wrong' | 'going' | 'warning';

/** What is said about an answer. */
export class Feedback {
  readonly element = make('div', { class: 'feedback', role: 'status' });

  /** Brings it into sight. */
  say(tone: Tone, ...parts: HTMLElement[]): void {
    this.note(tone, ...parts);
    this.reveal();
  }

  /** Leaves the page where it is, as the student is still pressing. On a phone it keeps to the foot of the screen. */
  pin(tone: Tone, ...parts: HTMLElement[]): void {
    this.note(tone, ...parts);
    this.element.classList.add('in-sight');
  }

  note(tone: Tone | '', ...parts: HTMLElement[]): void {
    this.element.dataset.tone = tone;
    this.element.classList.remove('in-sight');
    this.element.replaceChildren(...parts);
  }

  reveal(): void {
    this.element.classList.remove('in-sight');
    this.element.scrollIntoView({ block: 'nearest' });
  }
}

export function sentence(lead: string, rest = ''): HTMLElement {
  return make('p', {}, ...(lead ? [make('b', {}, rest ? `${lead} ` : lead)] : []), rest);
}

export function warningsOf(warnings: string[]): HTMLElement {
  const lead = sentence('Part of your answer cannot be understood.');
  return make('div', { class: 'hints' }, lead, ...Array.from(new Set(warnings), (warning) => make('p', {}, warning)));
}
