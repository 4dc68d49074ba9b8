// What Teach and the student's page both do with an assignment.
import { Assignment, type Outline } from '../../core';
import { grouped } from '../../text/numbers';

/** Reads an assignment for the length of one call. */
export function withAssignment<Result>(text: string, use: (assignment: Assignment) => Result): Result {
  const assignment = new Assignment(text);
  try {
    return use(assignment);
  } finally {
    assignment.free();
  }
}

export const counted = (count: number, thing: string) => `${grouped(count)} ${thing}${count === 1 ? '' : 's'}`;

export function sizeOf({ questions, points }: Outline): string {
  return `${counted(questions.length, 'question')}, ${counted(points, 'point')}`;
}

/** Lets the page show what it is about to do. A tab that is out of sight gets no frames, so this does not wait for one. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 30));
}
