// The assignments that this browser keeps. The keys and values are a format that must last: see docs/documents.md.
import { newId } from '../shared/maze-storage';
import { type Draft, draftOf, toFile } from './draft';

const ENTRY_KEY = 'mazetrace.1.assignment.';
const TAB_KEY = 'mazetrace.1.teach';

export interface Work {
  draft: Draft;
  /** The version that students may have: the last to be opened, or to have its link copied. */
  given?: Draft;
}

/** Enough of an entry to list it. One that is damaged is listed too, and is refused when it is opened. */
export interface Listed {
  id: string;
  title: string;
  questions: number;
  changed: number;
}

function listed(id: string): Listed {
  try {
    const { assignment, changed } = JSON.parse(localStorage.getItem(ENTRY_KEY + id) ?? '');
    return {
      id,
      title: String(assignment.title),
      questions: assignment.questions.length,
      changed: Number(changed) || 0,
    };
  } catch {
    return { id, title: 'Damaged', questions: 0, changed: 0 };
  }
}

/** The latest first. */
export function listAssignments(): Listed[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(ENTRY_KEY));
    return keys.map((key) => listed(key.slice(ENTRY_KEY.length))).sort((a, b) => b.changed - a.changed);
  } catch {
    return [];
  }
}

/** Returns a way to put it back. */
export function deleteAssignment(id: string): () => void {
  const value = localStorage.getItem(ENTRY_KEY + id);
  localStorage.removeItem(ENTRY_KEY + id);
  return () => value !== null && localStorage.setItem(ENTRY_KEY + id, value);
}

/** The entry that this tab had on show, or in a new tab the latest. Empty after New. */
export function lastEntry(): string {
  try {
    const id = sessionStorage.getItem(TAB_KEY) ?? listAssignments()[0]?.id ?? '';
    return localStorage.getItem(ENTRY_KEY + id) === null ? '' : id;
  } catch {
    return '';
  }
}

/** Where the assignment on show is saved. */
export class Entry {
  #id = '';
  /** What the entry held when this tab last read or wrote it. */
  #seen: string | null = null;

  get id(): string {
    return this.#id;
  }

  /** Throws if it is damaged. */
  load(id: string): Work {
    const value = localStorage.getItem(ENTRY_KEY + id);
    const { assignment, given } = JSON.parse(value ?? '');
    const draft = draftOf(JSON.stringify(assignment));
    const work = { draft, given: given && draftOf(JSON.stringify(given)) };
    this.#become(id, value);
    return work;
  }

  /** The next save starts another entry. */
  leave(): void {
    this.#become('', null);
  }

  /** It never writes over what another tab has saved. Throws if storage is full or blocked. */
  save({ draft, given }: Work): void {
    const isOwn = this.#id !== '' && localStorage.getItem(ENTRY_KEY + this.#id) === this.#seen;
    const id = isOwn ? this.#id : newId();
    const last = draft.questions.length > 0 ? draft : given;
    if (!last) {
      localStorage.removeItem(ENTRY_KEY + id);
      this.leave();
      return;
    }
    const value = JSON.stringify({ assignment: toFile(last), given: given && toFile(given), changed: Date.now() });
    localStorage.setItem(ENTRY_KEY + id, value);
    this.#become(id, value);
  }

  #become(id: string, seen: string | null): void {
    this.#id = id;
    this.#seen = seen;
    try {
      sessionStorage.setItem(TAB_KEY, id);
    } catch {
      // A reload then brings back the latest.
    }
  }
}

/** Saves a version beside the one on show. */
export function keepApart(draft: Draft): void {
  const value = { assignment: toFile(draft), given: toFile(draft), changed: Date.now() - 1 };
  localStorage.setItem(ENTRY_KEY + newId(), JSON.stringify(value));
}

/** The entry that holds just this assignment, if there is one. */
export function entryHolding(draft: Draft): string | undefined {
  const holds = ({ id }: Listed) => {
    try {
      const { assignment } = JSON.parse(localStorage.getItem(ENTRY_KEY + id) ?? '');
      return JSON.stringify(draftOf(JSON.stringify(assignment))) === JSON.stringify(draft);
    } catch {
      return false;
    }
  };
  return listAssignments()
    .filter(({ title }) => title.trim() === draft.title)
    .find(holds)?.id;
}
