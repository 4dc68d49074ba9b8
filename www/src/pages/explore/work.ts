import type { Showing } from '../shared/link';
import { boardOf, titled, titleOf } from './documents';
import { newId, readableEntries, readEntry, writeEntry } from './storage';

/** Where a board came from. */
export interface Origin {
  title: string;
  /** The id of one of "my mazes". */
  entry?: string;
  /** The title of an example. */
  example?: string;
  /** The fragment of a link in the address bar. */
  link?: string;
}

/**
 * One opened board, and the rule that keeps drawings safe: it is written over an entry only if that entry still holds
 * the board that this tab last read or wrote there. Any other edit starts a new entry.
 */
export class Work {
  origin: Origin;
  /** The board as it was opened or last saved. */
  #base: string;

  /** A board that has no `document` behind it exists nowhere else, so it is saved without waiting for an edit. */
  constructor(origin: Origin, document: string | null) {
    this.origin = origin;
    this.#base = document === null ? '' : boardOf(document);
  }

  isUnsaved(document: string): boolean {
    return boardOf(document) !== this.#base;
  }

  /** Whether an entry holds this board. Throws if it had to be written and could not be. */
  save(showing: Showing): boolean {
    const board = boardOf(showing.document);
    const edited = board !== this.#base;
    const stored = this.origin.entry === undefined ? null : readEntry(this.origin.entry);
    const own = stored && boardOf(stored.document) === this.#base ? stored : null;
    if (!own && !edited) return false;

    const title = own ? titleOf(own.document) : this.#newTitle();
    const id = own?.id ?? newId();
    const changed = own && !edited ? own.changed : Date.now();
    writeEntry({ id, changed, ...showing, document: titled(showing.document, title) });
    this.origin = { title, entry: id };
    this.#base = board;
    return true;
  }

  #newTitle(): string {
    const { title, example } = this.origin;
    const stem = example === undefined && title ? title : 'My maze';
    const taken = new Set(readableEntries().map(({ document }) => titleOf(document)));
    let free = stem;
    for (let copy = 2; taken.has(free); copy++) free = `${stem.replace(/ \(\d+\)$/, '')} (${copy})`;
    return free;
  }
}
