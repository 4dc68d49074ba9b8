import { type Engine, pageEngine, pause, WorkerFailure, workerEngine } from './engines';
import type { JobName, Order, ReportOf, Slice } from './jobs';

/** Slices start short and grow to this many milliseconds, so that the quick early progress can be watched. */
const FULL_SLICE = 60;
const SLICE_GROWTH = 1.2;

export interface Listener<Report> {
  report(report: Report): void;
  /** The state has changed. */
  change(): void;
  refuse(error: unknown): void;
}

/** Runs one job in a worker or, where no worker will start, in slices on the page. The core must be ready. */
export class Runner<Name extends JobName> {
  readonly #order: Order<Name>;
  readonly #listener: Listener<ReportOf<Name>>;
  #state: 'running' | 'stopped' | 'ended' = 'stopped';
  #engine: Engine<ReportOf<Name>> | undefined;
  #sliceLength: number;
  #isLooping = false;
  /** A slice that was under way when the job was stopped. It is reported on resuming. */
  #held: Slice<ReportOf<Name>> | undefined;

  /** `inAHurry` is for a job whose early progress is not worth watching. */
  constructor(order: Order<Name>, listener: Listener<ReportOf<Name>>, { inAHurry = false } = {}) {
    this.#sliceLength = inAHurry ? FULL_SLICE : 1;
    this.#order = order;
    this.#listener = listener;
  }

  get state(): 'running' | 'stopped' | 'ended' {
    return this.#state;
  }

  /** Starts, or resumes. */
  start(): void {
    if (this.#state !== 'stopped') return;
    this.#enter('running');
    if (this.#isLooping) return;
    this.#loop().catch((error) => {
      if (this.#state === 'ended') return;
      this.#listener.refuse(error);
      this.#end();
    });
  }

  /** Nothing more is reported until `start`. */
  stop(): void {
    if (this.#state === 'running') this.#enter('stopped');
  }

  /** Ends the job for good, without a word to the listener. */
  cancel(): void {
    this.#state = 'ended';
    this.#engine?.dispose();
  }

  async #loop(): Promise<void> {
    this.#isLooping = true;
    while (this.#state === 'running') {
      const slice = this.#held;
      this.#held = undefined;
      // The next slice is under way while the page shows this one.
      const next = slice?.done ? undefined : this.#pacedSlice();
      if (slice) this.#listener.report(slice.report);
      if (slice?.done) this.#end();
      this.#held = await next;
    }
    this.#isLooping = false;
  }

  async #pacedSlice(): Promise<Slice<ReportOf<Name>>> {
    const length = this.#sliceLength;
    this.#sliceLength = Math.min(FULL_SLICE, length * SLICE_GROWTH);
    const [slice] = await Promise.all([this.#slice(length), length < FULL_SLICE && pause(FULL_SLICE / 2)]);
    return slice;
  }

  async #slice(length: number): Promise<Slice<ReportOf<Name>>> {
    if (this.#engine) return this.#engine.slice(length);
    try {
      this.#engine = workerEngine(this.#order);
      return await this.#engine.slice(length);
    } catch (error) {
      const isRefusal = this.#engine && !(error instanceof WorkerFailure);
      if (isRefusal || this.#state === 'ended') throw error;
      this.#engine?.dispose();
      this.#engine = pageEngine(this.#order);
      return this.#engine.slice(length);
    }
  }

  #end(): void {
    this.cancel();
    this.#listener.change();
  }

  #enter(state: 'running' | 'stopped'): void {
    this.#state = state;
    this.#listener.change();
  }
}
