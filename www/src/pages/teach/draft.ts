// The assignment that is being built: its file as a value, but one that may have no questions yet.
import type { Outline } from '../../core';
import { withAssignment } from '../shared/assignments';

export interface DraftQuestion {
  readonly points: number;
  /** An exercise's document, as text. */
  readonly document: string;
}

export interface Draft {
  readonly title: string;
  readonly questions: readonly DraftQuestion[];
}

export const EMPTY: Draft = { title: '', questions: [] };

/** What an assignment's file holds. */
export function toFile({ title, questions }: Draft): object {
  const saved = questions.map(({ points, document }) => ({ points, document: JSON.parse(document) }));
  return { 'mazetrace-assignment': 1, title, questions: saved };
}

export const textOf = (draft: Draft) => JSON.stringify(toFile(draft));

/** Null if there are no questions. Throws if the core refuses it, and the message then names the question. */
export function outlineOf(draft: Draft): Outline | null {
  return draft.questions.length > 0 ? withAssignment(textOf(draft), (assignment) => assignment.outline()) : null;
}

/** From an assignment's file or link. */
export function draftOf(text: string): Draft {
  const { title, questions } = withAssignment(text, (assignment) => assignment.outline());
  return { title, questions: questions.map(({ points, document }) => ({ points, document })) };
}

/** As an array's `splice`. */
export function spliced(draft: Draft, index: number, count: number, ...added: DraftQuestion[]): Draft {
  const questions = [...draft.questions];
  questions.splice(index, count, ...added);
  return { ...draft, questions };
}

export function moved(draft: Draft, from: number, to: number): Draft {
  return spliced(spliced(draft, from, 1), to, 0, ...draft.questions.slice(from, from + 1));
}

/** The questions straight after this one that are on its board. */
export function followersOf(draft: Draft, index: number): DraftQuestion[] {
  const later = outlineOf(draft)?.questions.slice(index + 1) ?? [];
  const end = later.findIndex(({ sharesBoard }) => !sharesBoard);
  return later.slice(0, end < 0 ? undefined : end).map(({ points, document }) => ({ points, document }));
}
