// The browser's storage. Its keys and values are a format that must last: see docs/documents.md.
import type { Showing } from '../shared/link';

/** Each maze has a key of its own, so that two tabs never write over one shared list. */
const MAZE_KEY = 'mazetrace.1.maze.';
const TAB_KEY = 'mazetrace.1.tab';

/** One of "my mazes". */
export interface Entry extends Showing {
  id: string;
  /** When its board was last changed, in milliseconds since 1970. */
  changed: number;
}

/** A stored value that cannot be read. It stays until the user deletes it. */
export interface Damaged {
  id: string;
  damaged: true;
}

/** What one tab shows, and where that came from. */
export interface Tab extends Showing {
  entry?: string;
  example?: string;
  /** Those of an example. */
  attributes?: Record<string, string>;
  /** The fragment in the address bar. */
  link?: string;
  /** Whether it has edits that no entry could take. */
  unsaved?: boolean;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

export function readEntry(id: string): Entry | null {
  const value = read(() => localStorage.getItem(MAZE_KEY + id));
  return value && { ...value, id, changed: Number(Reflect.get(value, 'changed')) || 0 };
}

/** Throws if storage is full or blocked, as do the other changes. */
export function writeEntry({ id, ...value }: Entry): void {
  localStorage.setItem(MAZE_KEY + id, stored(value));
}

/** Returns a way to put it back. */
export function deleteEntry(id: string): () => void {
  const value = localStorage.getItem(MAZE_KEY + id);
  localStorage.removeItem(MAZE_KEY + id);
  return () => value !== null && localStorage.setItem(MAZE_KEY + id, value);
}

/** The latest first. Null if storage is blocked. */
export function listEntries(): (Entry | Damaged)[] | null {
  try {
    const ids = Object.keys(localStorage).flatMap((key) =>
      key.startsWith(MAZE_KEY) ? key.slice(MAZE_KEY.length) : [],
    );
    const age = (entry: Entry | Damaged) => ('damaged' in entry ? 0 : -entry.changed);
    return ids.map((id): Entry | Damaged => readEntry(id) ?? { id, damaged: true }).sort((a, b) => age(a) - age(b));
  } catch {
    return null;
  }
}

export function readableEntries(): Entry[] {
  return (listEntries() ?? []).filter((entry): entry is Entry => !('damaged' in entry));
}

export function readTab(): Tab | null {
  return read(() => sessionStorage.getItem(TAB_KEY));
}

/** A failure here loses no drawing, which has an entry of its own, so it goes unreported. */
export function writeTab(tab: Tab): void {
  try {
    // If the new value does not fit, a reload must not bring back an old one.
    sessionStorage.removeItem(TAB_KEY);
    sessionStorage.setItem(TAB_KEY, stored(tab));
  } catch {}
}

export function whyNotSaved(error: unknown): string {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  return full ? "this browser's storage is full" : 'this browser blocks storage';
}

function stored(value: Showing): string {
  return JSON.stringify({ ...value, document: JSON.parse(value.document) });
}

function read(item: () => string | null): Showing | null {
  try {
    const value = JSON.parse(item() ?? '');
    if (typeof value.document.board !== 'object') return null;
    return { ...value, document: JSON.stringify(value.document), step: Number(value.step) || 0 };
  } catch {
    return null;
  }
}
