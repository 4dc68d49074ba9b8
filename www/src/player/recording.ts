import { Board, type Frame, type Options, Pairing, Scene, type Setup } from '../core';
import { messageOf } from './dom';

const CHIP_ROOM_AT_END = 400;

/** One recorded search. */
export interface Run {
  scene: Scene;
  setup: Setup;
  options: Options;
  /** The search that was asked for, if it could not run. */
  refused?: Options;
  /** Its last step, from which panels learn how much room they will need. */
  end: Frame;
}

export interface Recording {
  runs: Run[];
  pairing: Pairing | null;
  /** Why the searches cannot run. The runs then serve only to show the board. */
  refusal: string | null;
}

/** Records each search of a board, or throws. */
export function record(board: Board, searches: Options[]): Recording {
  const runs: Run[] = [];
  try {
    for (const options of searches) {
      const scene = new Scene(board, options);
      const setup = scene.setup();
      runs.push({ scene, setup, options, end: scene.frame(setup.lastStep, CHIP_ROOM_AT_END) });
    }
    return { runs, pairing: runs[0] && runs[1] ? new Pairing(runs[0].scene, runs[1].scene) : null, refusal: null };
  } catch (error) {
    for (const { scene } of runs) scene.free();
    throw error;
  }
}

/** A drawing stays on show even while it cannot be searched. */
export function recordDrawing(board: Board, searches: Options[]): Recording {
  try {
    return record(board, searches);
  } catch (error) {
    const plain = record(
      board,
      searches.map(() => ({})),
    );
    // The picker goes on naming the algorithm that was chosen.
    for (const [index, run] of plain.runs.entries()) {
      run.refused = searches[index];
      run.setup.algorithm = run.refused?.algorithm ?? 'bfs';
    }
    return { ...plain, refusal: messageOf(error) };
  }
}

/** It keeps the search that was chosen, even one that cannot run yet. */
export function documentOf({ scene, refused }: Run, title: string): string {
  const plain = scene.document(title);
  if (!refused) return plain;
  const board = new Board(plain);
  try {
    return board.document(refused);
  } catch {
    // An option that is itself wrong must not keep the drawing from being saved.
    return plain;
  } finally {
    board.free();
  }
}
