// The one door to the browser's storage, which may be blocked (as in a sandboxed frame) or full.

class Place {
  readonly #name: 'localStorage' | 'sessionStorage';

  constructor(name: 'localStorage' | 'sessionStorage') {
    this.#name = name;
  }

  get isBlocked(): boolean {
    return orElse(true, () => !globalThis[this.#name]);
  }

  /** Null if there is none, or storage is blocked. */
  read(key: string): string | null {
    return orElse(null, () => globalThis[this.#name].getItem(key));
  }

  /** Undefined if there is none, or it is damaged. The caller checks its shape. */
  readJson(key: string): unknown {
    return orElse(undefined, () => JSON.parse(this.read(key) ?? ''));
  }

  /** What follows `prefix` in each key that has it. */
  namesUnder(prefix: string): string[] {
    const keys = orElse([], () => Object.keys(globalThis[this.#name]));
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  /** Null deletes it. Throws if storage is full or blocked. */
  write(key: string, value: string | null): void {
    if (value === null) globalThis[this.#name].removeItem(key);
    else globalThis[this.#name].setItem(key, value);
  }

  /** As `write`, but it tells whether it could. */
  tryToWrite(key: string, value: string | null): boolean {
    return orElse(false, () => {
      this.write(key, value);
      return true;
    });
  }

  /** Returns a way to put it back. */
  delete(key: string): () => void {
    const value = this.read(key);
    this.write(key, null);
    return () => this.write(key, value);
  }
}

function orElse<Value>(otherwise: Value, attempt: () => Value): Value {
  try {
    return attempt();
  } catch {
    return otherwise;
  }
}

/** Kept until the user deletes it. */
export const browserStorage = new Place('localStorage');
/** Gone with the tab. */
export const tabStorage = new Place('sessionStorage');
