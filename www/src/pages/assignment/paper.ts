import { createRef, type Ref } from 'lit-html/directives/ref.js';
import type { Assignment, Exercise } from '../../core';
import { type QuestionPart, questionPart } from '../../exercise/part';

/** An answer as it is understood. */
export interface Reading {
  /** On one line. */
  written: string;
  standing: 'answered' | 'not answered' | 'not understood';
  /** Why it may not be what the student means to hand in. */
  doubts: string[];
}

/** One student's questions. Each draws itself, and tells `onAnswer` of any change to its answer. */
export class Paper {
  readonly student: string;
  readonly parts: QuestionPart[];
  readonly headings: Ref<HTMLElement>[];
  readonly #exercises: Exercise[];

  constructor(
    assignment: Assignment,
    student: string,
    answers: string[],
    onAnswer: (index: number, text: string) => void,
  ) {
    this.student = student;
    this.#exercises = assignment.forStudent(student);
    this.parts = this.#exercises.map((exercise, index) =>
      questionPart(exercise, answers[index] ?? '', (text) => onAnswer(index, text)),
    );
    this.headings = this.parts.map(() => createRef());
  }

  read(answers: string[]): Reading[] {
    return this.#exercises.map((exercise, index) => {
      const { written, warnings } = exercise.understand(answers[index] ?? '');
      if (written === '') return { written, standing: 'not answered', doubts: ['It has no answer.'] };
      return { written, standing: warnings.length > 0 ? 'not understood' : 'answered', doubts: warnings };
    });
  }

  /** Call it once the questions are in the page. */
  refresh(): void {
    for (const part of this.parts) part.refresh();
  }

  /** The answers stay on show, and can no longer be changed. */
  lock(): void {
    for (const part of this.parts) part.lock();
  }

  goTo(index: number): void {
    const heading = this.headings[index]?.value;
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  }

  dispose(): void {
    for (const part of this.parts) part.dispose();
    for (const exercise of this.#exercises) exercise.free();
  }
}

export const isBlank = (answers: string[]) => answers.every((text) => text.trim() === '');

/** A text for each question, out of whatever was stored. */
export function answersIn(stored: unknown[], questions: unknown[]): string[] {
  return questions.map((_, index) => (typeof stored[index] === 'string' ? stored[index] : ''));
}
