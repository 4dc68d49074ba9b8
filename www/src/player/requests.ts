import { Board } from '../core';
import { Source } from '../loading/source';
import { needsFullScript } from '../loading/start';
import { withBoard } from '../loading/with-board';
import type { Draft } from '../state/draft';
import { type Lane, searchOf } from '../state/lanes';
import type { Action } from '../state/machine';
import { checkSearches } from '../state/recording';
import { inheritedBy, lanesOf, shownOf, viewOf } from '../state/settings';
import { hasBoard } from '../state/shown';
import type { Change, Store } from '../state/store';
import { Attributes } from './attributes';

/** What the page has set, and the element's attributes and children do not show. */
export interface Pending {
  given: string | null;
  asked: 'nothing' | 'settings' | 'board';
}

/**
 * Stands between the page and the store. It turns the board and attributes that the page sets into actions, and makes
 * them follow every action that came from elsewhere.
 */
export class Requests {
  readonly source: Source;
  readonly attributes: Attributes;
  readonly #store: Store;
  /** What the page has set since the last load. Setting `board` opens it anew, even if its text is the same. */
  #asked: Pending['asked'];
  /** The last action that was made for the page. */
  #own: Action | null = null;

  constructor(host: HTMLElement, store: Store, pending: Pending = { given: null, asked: 'nothing' }) {
    this.source = new Source(host);
    this.source.given = pending.given;
    this.#asked = pending.asked;
    this.attributes = new Attributes(host);
    this.#store = store;
    store.subscribe((change) => this.#follow(change));
  }

  get pending(): Pending {
    return { given: this.source.given, asked: this.#asked };
  }

  /** Someone with controls or tools can mend a search that is refused. An author's mistake is just reported. */
  get isInteractive(): boolean {
    return this.attributes.controls || this.attributes.editable;
  }

  get hasOtherText(): boolean {
    return this.source.text !== this.#store.shown.board.source;
  }

  /** An edited board is held as a document, which is not how a person would write it. */
  get boardText(): string {
    const { source, edited } = this.#store.shown.board;
    return this.hasOtherText || edited === 'nothing' ? this.source.text : withBoard(source, ({ text }) => text);
  }

  note(what: 'settings' | 'board'): void {
    if (this.#asked !== 'board') this.#asked = what;
  }

  /** The action that loads `text` with the attributes. Throws if that is refused, and then what is on show stays. */
  load(text: string, draft: Draft): Action {
    const { shown } = this.#store;
    const isNewBoard = this.#asked === 'board' || !hasBoard(shown) || text !== shown.board.source;
    if (isNewBoard) this.#own = this.#opening(text, draft);
    else this.#own = this.#asked === 'settings' ? this.#configuring(draft) : { type: 'rerun' };
    this.#asked = 'nothing';
    return this.#own;
  }

  /** The action for the `view` attribute, which needs no load. */
  view(): Action {
    this.#own = { type: 'view', view: viewOf({ ...this.#store.shown.origin.settings, ...this.attributes.read() }) };
    return this.#own;
  }

  #configuring({ board }: Draft): Action {
    const lanes = lanesOf({ ...inheritedBy(this.#store.shown), ...this.attributes.read() });
    this.#check(board, lanes);
    return { type: 'configure', lanes };
  }

  #opening(text: string, draft: Draft): Action {
    const board = this.#parse(text);
    try {
      const shown = shownOf(board, text, { settings: this.attributes.read() });
      this.#check(board, shown.lanes);
      draft.keep(shown.board, board);
      return { type: 'open', shown, undoable: this.isInteractive || draft.canUndo || draft.canRedo };
    } catch (error) {
      board.free();
      throw error;
    }
  }

  #parse(text: string): Board {
    try {
      return new Board(text);
    } catch (error) {
      if (needsFullScript(error)) throw error;
      // Later changes of option are meant for the board on show, not for text that was refused.
      const { shown } = this.#store;
      if (this.source.given !== null) this.source.keep(hasBoard(shown) ? shown.board.source : null);
      this.#asked = 'settings';
      throw error;
    }
  }

  #check(board: Board, lanes: readonly Lane[]): void {
    if (!this.isInteractive) checkSearches(board, lanes.map(searchOf));
  }

  #follow({ action, before, after }: Change): void {
    if (action.type === 'seek' || action === this.#own) return;
    this.attributes.follow(before, after);
    if (before.board === after.board) return;
    this.source.keep(after.board.source);
    // The user's board has overtaken any that the page asked for. An opening brings its own settings too.
    if (action.type === 'open') this.#asked = 'nothing';
    else if (this.#asked === 'board') this.#asked = 'settings';
  }
}
