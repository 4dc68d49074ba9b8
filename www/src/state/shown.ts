// The one record of what is on show. It is plain data that never changes: machine.ts makes each from the one before.
import type { ViewMode } from '../board/view';
import type { Lane, Settings } from './lanes';

export interface Shown {
  readonly board: BoardVersion;
  /** Text in the editor that cannot be read yet. Meanwhile the board is the last one that could. */
  readonly unreadText?: string;
  /** One search, or two side by side. */
  readonly lanes: readonly Lane[];
  readonly search: SearchState;
  /** Until the search is done, this is the step to open at, and Infinity stands for the last. */
  readonly step: number;
  /** With none, the screen chooses by its size. */
  readonly view?: ViewMode;
  readonly origin: Origin;
}

export interface BoardVersion {
  /** Text that reads back as exactly this board, with no hints. */
  readonly source: string;
  /** What had to be assumed in reading it. */
  readonly notes: readonly string[];
  /** How much has been edited since it was opened. */
  readonly edited: 'nothing' | 'ends' | 'terrain';
  /** The two-way edges that were drawn from both ends, which the board itself cannot tell. */
  readonly waysBack?: readonly WayBack[];
}

/** It runs against its edge. `costThere` is what the edge cost before the way back was given a cost. */
export interface WayBack {
  readonly from: string;
  readonly to: string;
  readonly costThere?: string;
}

/** How far the core has got with the lanes' searches. An `unfinished` search is under way, or has been stopped. */
export type SearchState =
  | { readonly state: 'due' | 'unfinished' }
  | { readonly state: 'done'; readonly lastStep: number }
  | { readonly state: 'refused'; readonly reason: string };

/** Which maze this is. Every edit and undo carries it along, so nobody has to work it out from the board. */
export interface Origin {
  /** New for each opening, even of the same maze. */
  readonly key: symbol;
  readonly title: string;
  /** Those that came with the board's text, under any that were chosen. */
  readonly settings: Settings;
  /** The title of the example that it is. */
  readonly example?: string;
  /** Its place in My mazes, and what this opening last saw there. */
  readonly entry?: { readonly id: string; readonly seen: string };
  /** Whether it was opened from text that exists nowhere else. */
  readonly onlyCopy?: boolean;
}

export function newOrigin(known: Partial<Omit<Origin, 'key'>> = {}): Origin {
  return { title: '', settings: {}, ...known, key: Symbol() };
}

/** What an element holds until its first board has been read. */
export const NOTHING: Shown = {
  board: { source: '', notes: [], edited: 'nothing' },
  lanes: [{ options: {} }],
  search: { state: 'unfinished' },
  step: 0,
  origin: newOrigin(),
};

export const hasBoard = ({ board }: Shown) => board.source !== '';
export const isSameMaze = (one: Shown, other: Shown) => one.origin.key === other.origin.key;
