// What a student has typed outlasts a reload, but not the tab: the next user of a shared computer must not find it.
// The keys are a format that must last: see docs/documents.md.
import type { Exercise } from '../core';
import { tabStorage } from '../dom/storage';

/** One piece of text. Where storage is blocked or full, it lasts only as long as this object. */
export class Remembered {
  readonly #key: string;
  #text: string;

  constructor(kind: 'student' | 'answer', exercise: Exercise, student = '') {
    this.#key = `mazetrace.1.${kind}.${JSON.stringify([student, JSON.parse(exercise.document(''))])}`;
    this.#text = tabStorage.read(this.#key) ?? '';
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    tabStorage.tryToWrite(this.#key, text || null);
  }
}
