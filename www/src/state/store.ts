import { type Action, next } from './machine';
import { hasBoard, isSameMaze, NOTHING, type Shown } from './shown';
import { beginningAt, type Series, startOfSeries, type Timeline } from './timeline';

/** The site's own pages find an element's store under this key. It is not public, and may change. */
export const STORE: unique symbol = Symbol.for('mazetrace.store');

export interface Change {
  action: Action;
  before: Shown;
  after: Shown;
  /** If another maze has come on show, the earlier one as it now stands in the history. */
  left?: Shown;
}

/** Holds the timeline. The only way to change it is to dispatch an action, which every listener then hears of. */
export class Store {
  readonly #listeners: ((change: Change) => void)[] = [];
  #timeline: Timeline<Shown>;

  constructor(shown = NOTHING) {
    this.#timeline = beginningAt(shown);
  }

  get shown(): Shown {
    return this.#timeline.present;
  }

  get canUndo(): boolean {
    return this.#timeline.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#timeline.future.length > 0;
  }

  startOfSeries(series?: Series): Shown {
    return startOfSeries(this.#timeline, series);
  }

  /** The same value with its maze's origin as it is now, since the maze may have been saved or renamed meanwhile. */
  latest(shown: Shown): Shown {
    const { past, present, future } = this.#timeline;
    const version = [present, ...past, ...future].find((other) => isSameMaze(other, shown));
    return { ...shown, origin: version?.origin ?? shown.origin };
  }

  /** Listeners are called in the order that they came. One may dispatch, so `after` need not be on show any more. */
  subscribe(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  dispatch(action: Action): void {
    const before = this.shown;
    this.#timeline = next(this.#timeline, action);
    const change = { action, before, after: this.shown, left: this.#left(before) };
    for (const listener of this.#listeners) listener(change);
  }

  #left(before: Shown): Shown | undefined {
    if (!hasBoard(before) || isSameMaze(before, this.shown)) return undefined;
    const { past, future } = this.#timeline;
    return [past.at(-1), future.at(-1)].find((shown) => shown && isSameMaze(shown, before)) ?? before;
  }
}
