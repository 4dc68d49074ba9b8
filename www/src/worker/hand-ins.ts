import { type ClassMarks, type Gradebook, HandIns } from '../core';
import { messageOf } from '../text/errors';

export interface HandInFiles {
  assignment: string;
  file: Uint8Array;
  roster?: Uint8Array;
}

export interface MarkedClass {
  marks: ClassMarks;
  csv: string;
  /** A roster that cannot be used gives the reason instead, and costs nobody their marks. */
  gradebooks: { canvas: Gradebook; moodle: Gradebook } | string;
}

export function handInsJob({ assignment, file, roster }: HandInFiles) {
  const handIns = new HandIns(assignment, file);

  function gradebooks(): MarkedClass['gradebooks'] {
    try {
      return { canvas: handIns.gradebook('canvas', roster), moodle: handIns.gradebook('moodle', roster) };
    } catch (error) {
      return messageOf(error);
    }
  }

  function run(milliseconds: number) {
    const done = handIns.run(milliseconds);
    const [marked = 0, rows = 0] = handIns.progress();
    const result: MarkedClass | null = done
      ? { marks: handIns.marks(), csv: handIns.csv(), gradebooks: gradebooks() }
      : null;
    return { done, report: { marked, rows, result } };
  }

  return { run, free: () => handIns.free() };
}
