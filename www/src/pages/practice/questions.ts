// A question is known by the fragment of its address: "lecture=1", or "algorithm=dfs&ask=order&kind=maze&generator=3&seed=41".
// An address with no `generator` is from an earlier release, and the element gives it the board that it had then.
import { NEWEST_GENERATOR } from '../../core';
import { LECTURE_MAZE } from '../shared/example-boards';
import { freshSeed } from '../shared/seeds';

export interface Question {
  title: string;
  /** Empty for a generated one. */
  board: string;
  attributes: Record<string, string>;
}

/** What a student chooses of a new question. */
export interface Choice {
  algorithm: string;
  ask: string;
  kind: string;
}

export const LECTURE = ['lecture=1', 'lecture=2'];
const LECTURE_SEARCHES = ['bfs', 'dfs'];

export function questionAt(address: string): Question | null {
  const place = LECTURE.indexOf(address);
  const algorithm = LECTURE_SEARCHES[place];
  if (algorithm) {
    const title = `Warm-up ${place + 1} of ${LECTURE.length}`;
    return { title, board: LECTURE_MAZE, attributes: { algorithm, start: 'j' } };
  }
  const fields = [...new URLSearchParams(address)];
  const attributes = Object.fromEntries(
    fields.filter(([name]) => ['algorithm', 'ask', 'after', 'kind', 'generator', 'seed'].includes(name)),
  );
  return attributes.seed ? { title: `Question ${attributes.seed}`, board: '', attributes } : null;
}

export function freshAddress(choice: Choice): string {
  return String(new URLSearchParams({ ...choice, generator: NEWEST_GENERATOR, seed: freshSeed() }));
}
