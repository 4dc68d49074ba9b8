import type { Setup } from '../core';
import type { Draft } from './draft';
import type { Model } from './model';
import type { Playback } from './playback';
import type { Store } from './store';
import type { Tracer } from './tracer';

/** How the page has set the element up. It is no part of what is on show, so it is never saved or undone. */
export interface HostSettings {
  readonly controls: boolean;
  editable: boolean;
  walk: boolean;
  hardness: boolean;
  /** The tab that is in sight, if not the trace. */
  panel: string | null;
  readonly ownCode: { linesFor(lane: number, setup: Setup): string[] | undefined };
  hides(panel: string): boolean;
}

/** What every panel is given. A panel ends whatever it started outside its own DOM when `signal` aborts. */
export interface Context {
  store: Store;
  model: Model;
  draft: Draft;
  playback: Playback;
  settings: HostSettings;
  tracer: Tracer;
  signal: AbortSignal;
}
