import type { Exercise, Outline } from '../../core';
import { find } from '../../dom/find';
import { button, make } from '../../dom/make';
import { type QuestionPart, questionPart } from '../../exercise/part';
import { questionHeading } from '../shared/assignments';
import type { Answers } from './answers';

/** Why an answer may not be what the student means to hand in. */
export interface Doubt {
  index: number;
  reasons: string[];
}

/** One student's questions, and which of them are answered. It takes over the exercises. */
export class Paper {
  readonly answers: Answers;
  readonly #exercises: Exercise[];
  readonly #parts: QuestionPart[];
  readonly #sections: HTMLElement[];
  readonly #chips: HTMLElement[];

  constructor(outline: Outline, exercises: Exercise[], answers: Answers, onChange: () => void) {
    this.answers = answers;
    this.#exercises = exercises;
    this.#parts = exercises.map((exercise, index) =>
      questionPart(exercise, answers.texts[index] ?? '', (text) => {
        answers.set(index, text);
        this.#showProgress();
        onChange();
      }),
    );
    this.#sections = this.#parts.map(({ element }, index) => {
      const heading = questionHeading(index, outline.questions[index]?.points ?? 0);
      return make('section', { 'aria-label': `Question ${index + 1}` }, heading, element);
    });
    this.#chips = exercises.map((_, index) => button({}, () => this.goTo(index), String(index + 1)));
    find('#questions').replaceChildren(...this.#sections);
    find('#progress ol').replaceChildren(...this.#chips.map((chip) => make('li', {}, chip)));
    for (const part of this.#parts) part.refresh();
    this.#showProgress();
  }

  /** Each answer as it is understood, on one line. */
  get written(): string[] {
    return this.#understood.map(({ written }) => written);
  }

  get doubts(): Doubt[] {
    return this.#understood
      .map(({ written, warnings }, index) => ({ index, reasons: written ? warnings : ['It has no answer.'] }))
      .filter(({ reasons }) => reasons.length > 0);
  }

  goTo(index: number): void {
    this.#sections[index]?.scrollIntoView();
    this.#sections[index]?.querySelector('h2')?.focus({ preventScroll: true });
  }

  dispose(): void {
    for (const part of this.#parts) part.dispose();
    for (const exercise of this.#exercises) exercise.free();
    find('#questions').replaceChildren();
  }

  get #understood() {
    return this.#exercises.map((exercise, index) => exercise.understand(this.answers.texts[index] ?? ''));
  }

  #showProgress(): void {
    const states = this.#understood.map(({ written, warnings }) => {
      if (written === '') return 'not answered';
      return warnings.length > 0 ? 'not understood' : 'answered';
    });
    for (const [index, chip] of this.#chips.entries()) {
      chip.dataset.state = states[index];
      chip.title = `Question ${index + 1}: ${states[index]}`;
      chip.setAttribute('aria-label', chip.title);
    }
    const answered = states.filter((state) => state !== 'not answered').length;
    find('#answered').textContent = `${answered} of ${states.length} answered`;
  }
}
