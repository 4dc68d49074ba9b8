import { type ClassMarks, type Gradebook, HandIns } from '../core';
import { messageOf } from '../text/errors';

export interface HandInFiles {
  assignment: string;
  /** The hand-ins, and perhaps a roster, in either order. */
  files: Uint8Array[];
}

export interface MarkedClass {
  marks: ClassMarks;
  /** For each of its mistakes, a question and an answer that shows it. */
  examples: { document: string; answer: string }[];
  csv: string;
  /** A roster that cannot be used gives the reason instead, and costs nobody their marks. */
  gradebooks: { canvas: Gradebook; moodle: Gradebook } | string;
}

/** The roster is the file with no hand-in in it. */
function sorted({ assignment, files }: HandInFiles): { handIns: HandIns; roster?: Uint8Array } {
  const opened: HandIns[] = [];
  const others: Uint8Array[] = [];
  let refusal: unknown;
  for (const file of files) {
    try {
      opened.push(new HandIns(assignment, file));
    } catch (error) {
      others.push(file);
      refusal ??= error;
    }
  }
  const [handIns] = opened;
  if (handIns && opened.length === 1 && others.length <= 1) return { handIns, roster: others[0] };
  for (const each of opened) each.free();
  throw handIns ? new Error('choose one file of hand-ins, and at most one roster') : refusal;
}

export function handInsJob(input: HandInFiles) {
  const { handIns, roster } = sorted(input);

  function gradebooks(): MarkedClass['gradebooks'] {
    try {
      return { canvas: handIns.gradebook('canvas', roster), moodle: handIns.gradebook('moodle', roster) };
    } catch (error) {
      return messageOf(error);
    }
  }

  function result(): MarkedClass {
    const marks = handIns.marks();
    const examples = marks.mistakes.map(({ example, question }) => {
      const row = marks.rows[example];
      return {
        document: handIns.questionOf(row?.student ?? '', question) ?? '',
        answer: row?.questions[question]?.answer ?? '',
      };
    });
    return { marks, examples, csv: handIns.csv(), gradebooks: gradebooks() };
  }

  function run(milliseconds: number) {
    const done = handIns.run(milliseconds);
    const [marked = 0, rows = 0] = handIns.progress();
    return { done, report: { marked, rows, result: done ? result() : null } };
  }

  return { run, free: () => handIns.free() };
}
