import { type Board, retyped, withEnds } from '../core';
import { withBoard } from '../loading/with-board';
import { keepCoveredCosts } from './covered-costs';
import type { Draft } from './draft';
import { type BoardVersion, newOrigin, type Origin } from './shown';
import type { Store } from './store';
import type { Series } from './timeline';

/** What a keystroke has done to the text. It `replaces` if none of the earlier text is left. */
export interface Keystroke {
  deletes: boolean;
  replaces: boolean;
}

/**
 * Turns typed text into edits, and loses neither the text nor the maze. Text that cannot be read is kept beside the
 * last board that could. Text that replaces the maze, or turns it into a graph or back, begins a new maze.
 */
export class Typing {
  readonly #store: Store;
  readonly #draft: Draft;
  /** The last maze that typing began. On its way to a graph its text may read as a grid, and the other way round. */
  #begun: symbol | null = null;

  constructor(store: Store, draft: Draft) {
    this.#store = store;
    this.#draft = draft;
  }

  /** Throws if the text cannot be read, after keeping it. */
  take(text: string, { deletes, replaces }: Keystroke): void {
    this.#draft.finish();
    if (replaces) this.#store.dispatch({ type: 'end-series' });
    const series = deletes ? 'deleting' : 'typing';
    const start = this.#store.startOfSeries(series).board;
    let board: Board;
    try {
      board = withBoard(start.source, (before) => retyped(before, text));
    } catch (error) {
      // A maze that is deleted a letter at a time is left as it was before the first.
      if (replaces || text.trim() === '') this.#beginUnread(text, series, start);
      else this.#store.dispatch({ type: 'edit', board: this.#store.shown.board, unreadText: text, series });
      throw error;
    }
    const isNew = replaces || this.#changesKind(board);
    if (isNew) this.#store.dispatch({ type: 'end-series' });
    else this.#keepCosts(board);
    this.#draft.commit(board, { series, origin: isNew ? this.#begin() : undefined, notes: board.notes });
  }

  #keepCosts(typed: Board): void {
    const { board, origin, lanes } = this.#store.shown;
    const isOfOldMaze = origin.key === this.#begun && board.edited !== 'terrain';
    if (isOfOldMaze) return;
    const before = withEnds(this.#draft.board, lanes[0]?.options ?? {});
    keepCoveredCosts(before, typed);
    before.free();
  }

  #changesKind({ kind }: Board): boolean {
    const differs = (kind === 'graph') !== (this.#draft.board.kind === 'graph');
    return differs && this.#store.shown.origin.key !== this.#begun;
  }

  /** The old board stays on show meanwhile, but it is not the new maze's own work. */
  #beginUnread(unreadText: string, series: Series, old: BoardVersion): void {
    const board: BoardVersion = old.edited === 'terrain' ? { ...old, edited: 'ends' } : old;
    this.#store.dispatch({ type: 'edit', board, unreadText, series, origin: this.#begin() });
  }

  #begin(): Origin {
    const origin = newOrigin();
    this.#begun = origin.key;
    return origin;
  }
}
