import type { MazeTrace } from '../../player/element';
import type { Showing } from '../shared/link';
import { titled, titleOf } from './documents';
import { whyNotSaved, writeTab } from './storage';
import { type Origin, Work } from './work';

/** Attributes that belong to the page, not to the board on show. */
const KEPT_ATTRIBUTES = ['controls', 'editable', 'theme', 'class', 'style', 'id'];
/** A stroke or a playback is saved no more often than this. */
const SAVE_MILLISECONDS = 400;

export interface Opening {
  origin: Origin;
  /** A board in any notation, or a document. */
  board: string;
  attributes: Record<string, string | undefined>;
  step?: number;
  /** Whether it exists nowhere else. */
  unsaved?: boolean;
}

/** One side of an opening, which Undo and Redo can cross. */
interface Side {
  work: Work;
  board: string;
}

export function openingOf({ document, step, compare, view }: Showing, origin: Omit<Origin, 'title'>): Opening {
  return { origin: { title: titleOf(document), ...origin }, board: document, attributes: { compare, view }, step };
}

/** What is open in the player. It saves as things change, and then sends `change`. */
export class Desk extends EventTarget {
  /** Whether one of "my mazes" holds what is on show. */
  saved = false;
  /** Whether it has edits that no entry holds. */
  unsaved = false;
  /** Why it could not be saved. */
  failure: string | null = null;
  readonly #player: MazeTrace;
  readonly #crossings: [Side, Side][] = [];
  /** Null while a board is being opened. */
  #work: Work | null = null;
  #board = '';
  /** The link in the address bar stays only while it is true of this document. */
  #opened = '';
  #timer = 0;
  #openings: Promise<unknown> = Promise.resolve();

  constructor(player: MazeTrace) {
    super();
    this.#player = player;
    player.addEventListener('maze-step', () => this.#saveSoon());
    player.addEventListener('maze-edit', () => this.#edited());
    new MutationObserver(() => this.#saveSoon()).observe(player, { attributeFilter: ['view'] });
    addEventListener('pagehide', () => this.#timer && this.save());
    document.addEventListener('visibilitychange', () => this.#timer && this.save());
    addEventListener('beforeunload', (event) => {
      if (this.#timer) this.save();
      if (this.unsaved) event.preventDefault();
    });
  }

  get origin(): Origin | null {
    return this.#work?.origin ?? null;
  }

  get showing(): Showing | null {
    const { document, step } = this.#player;
    if (document === null || !this.#work) return null;
    const [compare, view] = ['compare', 'view'].map((name) => this.#player.getAttribute(name) ?? undefined);
    return { document: titled(document, this.#work.origin.title), step, compare, view };
  }

  /** If the player refuses the board, this puts back what was on show, and rejects. */
  open(opening: Opening): Promise<void> {
    const opened = this.#openings.then(() => this.#open(opening));
    this.#openings = opened.catch(() => {});
    return opened;
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const [work, showing] = [this.#work, this.showing];
    if (!work || !showing) return;
    try {
      this.saved = work.save(showing);
      this.failure = null;
    } catch (error) {
      this.saved = false;
      this.failure = whyNotSaved(error);
    }
    if (this.#player.document !== this.#opened) work.origin.link = undefined;
    const { title, entry, example, link } = work.origin;
    const attributes = example === undefined ? undefined : this.#attributes();
    this.unsaved = work.isUnsaved(showing.document);
    const document = titled(showing.document, title);
    writeTab({ ...showing, document, entry, example, attributes, link, unsaved: this.unsaved });
    this.dispatchEvent(new Event('change'));
  }

  async #open({ origin, board, attributes, step = 0, unsaved }: Opening): Promise<void> {
    this.save();
    const player = this.#player;
    const before = { work: this.#work, board: this.#board, document: player.document, step: player.step };
    const attributesBefore = this.#attributes();
    this.#work = null;
    try {
      await this.#show(board, attributes, step);
    } catch (error) {
      // The document has its start and goals in it.
      const restored = { ...attributesBefore, start: undefined, goal: undefined };
      if (before.document !== null) await this.#show(before.document, restored, before.step);
      this.#work = before.work;
      throw error;
    }
    this.#opened = player.document ?? '';
    this.#board = player.board;
    this.#work = new Work({ ...origin }, unsaved ? null : this.#opened);
    if (before.work) {
      this.#crossings.unshift([
        { work: before.work, board: before.board },
        { work: this.#work, board: this.#board },
      ]);
    }
    this.save();
  }

  async #show(board: string, attributes: Opening['attributes'], step: number): Promise<void> {
    const player = this.#player;
    player.pause();
    for (const name of Object.keys(this.#attributes())) player.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== undefined) player.setAttribute(name, value);
    }
    player.board = board;
    player.step = step;
    await player.ready;
  }

  #attributes(): Record<string, string> {
    const own = [...this.#player.attributes].filter(({ name }) => !KEPT_ATTRIBUTES.includes(name));
    return Object.fromEntries(own.map(({ name, value }) => [name, value]));
  }

  /** Undoing an opening brings back the board before it, which must not be saved over the one that was opened. */
  #edited(): void {
    if (!this.#work) return;
    const [from, to] = [this.#board, this.#player.board];
    const ways = this.#crossings.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]);
    const way = ways.find(([here, there]) => here.work === this.#work && here.board === from && there.board === to);
    if (way && from !== to) this.#work = way[1].work;
    this.#board = to;
    this.#saveSoon();
  }

  #saveSoon(): void {
    this.#timer ||= setTimeout(() => this.save(), SAVE_MILLISECONDS);
  }
}
