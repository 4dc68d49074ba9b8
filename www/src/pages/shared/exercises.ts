import { Exercise, type ExerciseOptions } from '../../core';
import { withBoard } from '../../worker/jobs';

const ASKS = {
  order: 'Order of nodes',
  'finish-order': 'Order of returns',
  edges: 'Order of edges',
  list: 'The list, part way',
};

/** Sets an exercise for the length of one call. */
export function withExercise<Result>(text: string, options: ExerciseOptions, use: (set: Exercise) => Result): Result {
  const exercise = withBoard(text, (board) => new Exercise(board, options));
  try {
    return use(exercise);
  } finally {
    exercise.free();
  }
}

/** Fills a menu with what the core can ask about a search, and keeps its choice if it can. */
export function offerAsks(menu: HTMLSelectElement, algorithm: string, chosen = menu.value): void {
  const fits = ([ask]: string[]) => {
    try {
      return withExercise('S.G', { algorithm, ask, after: 1 }, () => true);
    } catch {
      return false;
    }
  };
  const asks = Object.entries(ASKS).filter(fits);
  menu.replaceChildren(...asks.map(([ask, title]) => new Option(title, ask, false, ask === chosen)));
}
