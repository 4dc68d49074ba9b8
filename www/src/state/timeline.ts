// The one undo history: a list of earlier values and a list of undone ones. It is plain data that never changes.

/** Changes of one series that come in a row are undone together. */
export type Series = 'typing' | 'deleting' | 'resizing';

export interface Timeline<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  /** The next to redo is last. */
  readonly future: readonly Value[];
  /** The series that made the present, if it may go on. */
  readonly series?: Series;
}

/** The oldest values are forgotten once their sizes come to more than `most`. */
export interface Room<Value> {
  most: number;
  sizeOf(value: Value): number;
}

export const beginningAt = <Value>(present: Value): Timeline<Value> => ({ past: [], present, future: [] });

export function changed<Value>(
  timeline: Timeline<Value>,
  present: Value,
  room: Room<Value>,
  series?: Series,
): Timeline<Value> {
  if (continues(timeline, series)) return { ...timeline, present };
  return { past: newest([...timeline.past, timeline.present], room), present, future: [], series };
}

/** With nothing to undo, it is the same timeline. */
export function undone<Value>(timeline: Timeline<Value>): Timeline<Value> {
  const { past, present, future } = timeline;
  const target = past.at(-1);
  return target ? { past: past.slice(0, -1), present: target, future: [...future, present] } : timeline;
}

export function redone<Value>(timeline: Timeline<Value>): Timeline<Value> {
  const { past, present, future } = timeline;
  const target = future.at(-1);
  return target ? { past: [...past, present], present: target, future: future.slice(0, -1) } : timeline;
}

/** A series that has come back to where it began leaves nothing to undo or redo. */
export function withoutSeries<Value>(timeline: Timeline<Value>): Timeline<Value> {
  return timeline.series ? { ...undone(timeline), future: timeline.future } : timeline;
}

/** What a change of this series starts from. So one resize can bring back what the one before has cropped. */
export function startOfSeries<Value>(timeline: Timeline<Value>, series?: Series): Value {
  return (continues(timeline, series) && timeline.past.at(-1)) || timeline.present;
}

/** As many of the last values as there is room for. */
export function newest<Value>(values: readonly Value[], { most, sizeOf }: Room<Value>): Value[] {
  let size = 0;
  const tooOld = values.findLastIndex((value) => {
    size += sizeOf(value);
    return size > most;
  });
  return values.slice(tooOld + 1);
}

function continues(timeline: Timeline<unknown>, series?: Series): boolean {
  return series !== undefined && series === timeline.series;
}
