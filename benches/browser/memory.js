// What a recorded breadth-first search holds, beyond the text that it was given.
import { grid, labyrinth } from './boards.js';
import { addPeer } from './peer.js';
import { withTab } from './tab.js';
import { megabytes, printHead, printRow } from './table.js';

/** In the page: an element shows the last step. */
export async function throughElement() {
  await show(text, { step: Number.MAX_SAFE_INTEGER });
  await painted();
  return player.step;
}

/** How much a fresh page grows by doing `work`. */
export function memoryOf(text, work, prepare) {
  return withTab(text, async (tab) => {
    await prepare?.(tab.page, text);
    const before = await tab.memory();
    await tab.page.evaluate(work);
    const after = await tab.memory();
    const [wasm, js] = [after.wasm - before.wasm, after.js - before.js];
    return { wasm, js, total: wasm + js };
  });
}

export async function memory() {
  printHead('board', 'growth of wasm memory', 'JavaScript and DOM', 'in all', 'PathFinding.js, with no trace');
  for (const { name, text } of [grid(1000), labyrinth(1000)]) {
    const { wasm, js, total } = await memoryOf(text, throughElement);
    const peer = await memoryOf(text, () => peerMoves(), addPeer);
    printRow(name, ...[wasm, js, total, peer.total].map(megabytes));
  }
}
