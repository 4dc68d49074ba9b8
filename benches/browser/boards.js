// The boards, each with its start at the top left and its goal at the bottom right.
import { Board, ready } from '../../www/dist/module/api.js';

await ready;

function textOf(board) {
  const { text } = board;
  board.free();
  return text;
}

function isSolvable(text) {
  const board = new Board(text);
  const { outcome } = board.solve({ algorithm: 'greedy' });
  board.free();
  return outcome === 'found';
}

/** A quarter of the cells are solid. Boards are drawn from one seeded stream until one has a path. */
export function grid(side) {
  let state = 1;
  const random = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  const row = () => Array.from({ length: side }, () => (random() < 0.25 ? 'X' : '.')).join('');
  for (;;) {
    const text = `S${Array.from({ length: side }, row).join('\n').slice(1, -1)}G`;
    if (isSolvable(text)) return { name: `grid ${side}×${side}`, text };
  }
}

export function labyrinth(side) {
  const recipe = { size: `${side}x${side}`, seed: 1, start: '0,0', goal: `${side - 1},${side - 1}` };
  return { name: `labyrinth ${side}×${side}`, text: textOf(Board.generate(recipe)) };
}

/**
 * Rows in which 1 is solid, for a library that knows only blocks, and how many of their moves make one of the board's.
 * A labyrinth gets a block for each cell, wall and post.
 */
export function asBlocks(text) {
  const lines = text.trimEnd().split('\n');
  if (!text.startsWith('+')) return { rows: lines.map((line) => line.replace(/[^X]/g, 0).replace(/X/g, 1)), scale: 1 };
  const inner = (line) => Array.from(line.slice(2, -2).matchAll(/(.).?/g), ([, mark]) => Number('+-|'.includes(mark)));
  return { rows: lines.slice(1, -1).map((line) => inner(line).join('')), scale: 2 };
}
