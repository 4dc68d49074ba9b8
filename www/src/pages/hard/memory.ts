// What a reload brings back. The key and its value are a format that must last: see docs/documents.md.
import { browserStorage, tabStorage } from '../../dom/storage';

const KEY = 'mazetrace.1.hard';

export type Maker = 'chance' | 'user' | 'machine';

export interface Kept {
  /** The maze, with the search that it is scored against. */
  document: string;
  seed: string;
  maker: Maker;
  /** Whether it grew from a maze of the user's. */
  fromUser: boolean;
}

/** This tab's own maze or, in a new tab, the last that was drawn or hardened in any. */
export function recall(): Kept | null {
  const kept = Object(tabStorage.readJson(KEY) ?? browserStorage.readJson(KEY));
  return typeof kept.document === 'string' && /^\d+$/.test(kept.seed) ? kept : null;
}

/** Only new work is kept beyond this tab, so that merely looking never replaces any. False if storage refuses. */
export function keep(kept: Kept, isNewWork: boolean): boolean {
  const value = JSON.stringify(kept);
  return tabStorage.tryToWrite(KEY, value) && (!isNewWork || browserStorage.tryToWrite(KEY, value));
}
