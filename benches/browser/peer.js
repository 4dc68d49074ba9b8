// PathFinding.js, the usual library for grid searches in a browser.
import { buildSync } from 'esbuild';
import { root } from '../../tests/browser/support.js';
import { asBlocks } from './boards.js';

/** Gives a page `peerMoves()`, which builds the library's grid from a matrix that is ready made, and searches it. */
export async function addPeer(page, text) {
  const options = { absWorkingDir: root, entryPoints: ['pathfinding'], bundle: true, globalName: 'PF', write: false };
  await page.addScriptTag({ content: buildSync(options).outputFiles[0].text });
  await page.evaluate(({ rows, scale }) => {
    const matrix = rows.map((row) => Array.from(row, Number));
    globalThis.peerMoves = () => {
      const grid = new PF.Grid(matrix);
      globalThis.kept = grid;
      return (new PF.BreadthFirstFinder().findPath(0, 0, grid.width - 1, grid.height - 1, grid).length - 1) / scale;
    };
  }, asBlocks(text));
}
