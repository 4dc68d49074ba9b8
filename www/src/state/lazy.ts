// Solutions and snapshots as plain objects whose long fields are built when they are first read.

/** An object of the core's, whose pointer wasm-bindgen clears when it is freed. */
const isFreed = (source: object) => Reflect.get(source, '__wbg_ptr') === 0;

/**
 * `part` gives the record with one long field, or with them all undefined. The record keeps `source` from being
 * collected, but not from being freed; `gone` says when that happens.
 */
export function lazy<Whole extends object>(source: object, gone: string, part: (field?: string) => Whole): Whole {
  const record = part();
  for (const [field, given] of Object.entries(record)) {
    if (given !== undefined) continue;
    let known: { value: unknown } | undefined;
    Object.defineProperty(record, field, {
      get() {
        if (!known && isFreed(source)) throw new Error(`'${field}' can no longer be read: read it before ${gone}`);
        known ??= { value: Reflect.get(part(field), field) };
        return known.value;
      },
      set(value) {
        known = { value };
      },
    });
  }
  return record;
}

/** Whether a record was small enough to be made at once, so that it needs its source no more. */
export function isWhole(record: object): boolean {
  return Object.values(Object.getOwnPropertyDescriptors(record)).every(({ get }) => !get);
}
