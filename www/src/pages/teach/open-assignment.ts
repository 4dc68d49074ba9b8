import type { Outline } from '../../core';
import { whyNotSaved } from '../shared/maze-storage';
import { type Draft, draftOf, EMPTY, outlineOf } from './draft';
import { Entry, entryHolding, keepApart, type Work } from './shelf';

/** A change that can be taken back. */
interface Undoable {
  notice: string;
  before: Draft;
}

/** The assignment on show. It is always one that the core accepts, and each change is saved at once. */
export class OpenAssignment {
  draft = EMPTY;
  outline: Outline | null = null;
  /** Why the last change is not in storage, or else empty. */
  unsaved = '';
  readonly #entry = new Entry();
  readonly #onChange: () => void;
  #given: { draft: Draft; identity: string | undefined } | undefined;
  #undoable: Undoable[] = [];

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get entryId(): string {
    return this.#entry.id;
  }

  /** What Undo would take back. */
  get notice(): string | undefined {
    return this.#undoable.at(-1)?.notice;
  }

  /** Whether hand-ins from the link that students may have would be foreign to this version. */
  get hasDiverged(): boolean {
    return this.#given !== undefined && this.#given.identity !== this.outline?.identity;
  }

  /** With a notice it can be undone, until a change that has none. Throws if the core refuses it. */
  change(draft: Draft, notice?: string): void {
    const before = this.draft;
    this.#take(draft);
    this.#undoable = notice ? [...this.#undoable, { notice, before }] : [];
    this.#save();
  }

  undo(): void {
    this.#take(this.#undoable.pop()?.before ?? this.draft);
    this.#save();
  }

  dismissNotice(): void {
    this.#undoable = [];
    this.#onChange();
  }

  revert(): void {
    if (this.#given) this.change(this.#given.draft, 'This is the earlier version again.');
  }

  /** Students may now have this version. An earlier one stays in My assignments, as its hand-ins need it. */
  giveOut(): void {
    this.#save(() => {
      if (this.#given && this.hasDiverged) keepApart(this.#given.draft);
      this.#given = { draft: this.draft, identity: this.outline?.identity };
    });
  }

  startAnew(): void {
    this.#entry.leave();
    this.#show({ draft: EMPTY });
    this.#onChange();
  }

  openEntry(id: string): void {
    this.#show(this.#entry.load(id));
    this.#onChange();
  }

  /** From a file or a link. */
  openText(text: string): void {
    const draft = draftOf(text);
    const id = entryHolding(draft);
    if (id) {
      this.openEntry(id);
      return;
    }
    this.#entry.leave();
    this.#show({ draft, given: draft });
    this.#save();
  }

  #show({ draft, given }: Work): void {
    this.#take(draft);
    this.#given = given && { draft: given, identity: outlineOf(given)?.identity };
    this.#undoable = [];
    this.unsaved = '';
  }

  #take(draft: Draft): void {
    this.outline = outlineOf(draft);
    this.draft = draft;
  }

  #save(first?: () => void): void {
    try {
      first?.();
      this.#entry.save({ draft: this.draft, given: this.#given?.draft });
      this.unsaved = '';
    } catch (error) {
      this.unsaved = this.outline ? whyNotSaved(error) : '';
    }
    this.#onChange();
  }
}
