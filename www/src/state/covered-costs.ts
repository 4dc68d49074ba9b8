// A maze's text has one character for each cell, so an S or a G covers its cell's cost.
import type { Board } from '../core';

/** The cells of the start and of the goals, each as `row,col`, and what each cell costs. A graph has none. */
function endsOf(board: Board) {
  const saved: { start?: string; goals?: string[]; cells?: string[] } = JSON.parse(board.document()).board;
  const { start, goals = [], cells } = saved;
  const costOf = (at: string) => {
    const [row = 0, col = 0] = at.split(',').map(Number);
    return Number(cells?.[row]?.[col]) || 1;
  };
  return { kinds: cells ? [start === undefined ? [] : [start], goals] : [], costOf };
}

/** Gives `typed` the costs that the text of `before` could not show. Each follows its letter, as the text moves that. */
export function keepCoveredCosts(before: Board, typed: Board): void {
  const old = endsOf(before);
  if (old.kinds.flat().every((at) => old.costOf(at) === 1)) return;
  for (const [kind, cells] of endsOf(typed).kinds.entries()) {
    const were = old.kinds[kind] ?? [];
    for (const [index, at] of cells.entries()) {
      // Once a goal has come or gone, only its place tells which is which.
      const was = cells.length === were.length ? were[index] : were.find((cell) => cell === at);
      if (was !== undefined) typed.edit({ type: 'cost', at, cost: old.costOf(was) });
    }
  }
}
