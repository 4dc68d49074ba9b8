// The mazes that hardening starts from. Each is text, with its start and goal marked.
import { Board, Hardener, Scene } from '../../core';
import { withBoard } from '../../worker/jobs';

export interface Layout {
  size: string;
  start: string;
  goal: string;
}

export function randomMaze(size: string, seed: string): string {
  // A huge maze would take seconds to make, only to be refused.
  Hardener.checkSize(size);
  const board = Board.generate({ size, seed, goal: 'none' });
  const { text } = board;
  board.free();
  return text;
}

/** What the maze marks. With no goal marked, the middle is offered. */
export function layoutOf(text: string): Layout {
  const scene = withBoard(text, (board) => new Scene(board));
  const { rows, cols, start, goals } = scene.setup();
  const place = (node: number) => (cols > 0 ? `${Math.floor(node / cols)},${node % cols}` : scene.label(node));
  const middle = Math.floor(rows / 2) * cols + Math.floor(cols / 2);
  const layout = { size: `${rows}x${cols}`, start: place(start), goal: place(goals[0] ?? middle) };
  scene.free();
  return layout;
}

/** Marks the start and the goal, or throws the reason why this maze cannot be hardened. */
export function marked(text: string, { start, goal }: Layout, seed: string): string {
  return withBoard(text, (board) => {
    new Hardener(board, { start, goal, seed }).free();
    board.edit({ type: 'goals', at: [] });
    board.edit({ type: 'start', at: start });
    board.edit({ type: 'goals', at: [goal] });
    if (!board.text.includes('G')) throw new Error('the start and the goal must be different cells');
    return board.text;
  });
}
