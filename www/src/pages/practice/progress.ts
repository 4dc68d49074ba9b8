// The key and its value are a format that must last: see docs/documents.md.
import { browserStorage } from '../../dom/storage';

const KEY = 'mazetrace.1.practice';
const RESULTS = ['tried', 'solved', 'first-time'] as const;

export type Result = (typeof RESULTS)[number];

/** How each question has gone, by its address, oldest first. Where storage is blocked it lasts as long as the page. */
export class Progress {
  #results = new Map<string, Result>();
  #isSaved = true;

  constructor() {
    this.#read();
  }

  get results(): ReadonlyMap<string, Result> {
    return this.#results;
  }

  get isSaved(): boolean {
    return this.#isSaved;
  }

  isSolved(address: string): boolean {
    return (this.#results.get(address) ?? 'tried') !== 'tried';
  }

  record(address: string, correct: boolean): void {
    // Another tab may have added to it.
    this.#read();
    if (this.isSolved(address)) return;
    const success = this.#results.has(address) ? 'solved' : 'first-time';
    this.#results.set(address, correct ? success : 'tried');
    this.#isSaved = browserStorage.tryToWrite(KEY, JSON.stringify(Object.fromEntries(this.#results)));
  }

  #read(): void {
    for (const [address, value] of Object.entries(browserStorage.readJson(KEY) ?? {})) {
      const result = RESULTS.find((known) => known === value);
      if (result && !this.isSolved(address)) this.#results.set(address, result);
    }
  }
}
