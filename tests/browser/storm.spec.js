// Everything that a user or a page can do to an element, in a seeded jumble. STORM=n makes it n times as long.
import { expect } from '@playwright/test';
import { figure, test } from './hosts.js';
import { watchWasmMemory } from './support.js';

const ROUNDS = 6 * Number(process.env.STORM ?? 1);

/** In the page: counts the core's objects that have not been freed, and keeps the collector from freeing any. */
function countHandles() {
  globalThis.handles = new Set();
  FinalizationRegistry.prototype.register = (handle) => handles.add(handle);
  FinalizationRegistry.prototype.unregister = (handle) => handles.delete(handle);
}

/** In the page. Gives the size of wasm's memory after each round. */
async function storm(rounds) {
  let state = 1;
  const random = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = (items) => items[Math.floor(random() * items.length)];
  // Made-up pointers cannot be captured.
  Element.prototype.setPointerCapture = () => {};

  const maze = (kind, size) => {
    const board = mazetrace.Board.generate({ kind, size, seed: 1 });
    const text = board.document({ algorithm: 'dijkstra' });
    board.free();
    return text;
  };
  await mazetrace.ready;
  const boards = [maze('blocks', '9x9'), maze('labyrinth', '120x120'), 'ab bc ca cd', 'S.X\n..X\nXXG', 'S', 'S?!\n.'];
  const algorithms = 'bfs dfs recursive-dfs dijkstra greedy astar wall-counting wall-counting-improved';
  const attributes = {
    algorithm: [...algorithms.split(' '), 'remembering-walk', 'nonsense'],
    mark: ['add', 'remove'],
    'goal-test': ['add', 'never'],
    start: ['1,1', 'a'],
    goal: ['none', 'c'],
    reverse: [''],
    restart: [''],
    compare: ['', 'reverse'],
    view: ['maze', 'graph', 'both'],
    hide: ['trace list'],
    theme: ['dark'],
    walk: [''],
    editable: ['', '', ''],
  };
  const keys = 'ArrowUp ArrowDown ArrowLeft ArrowRight Enter Home End PageDown Escape s g z y 5'.split(' ');
  const within = (player, selector) =>
    pick([...player.shadowRoot.querySelectorAll(selector)].filter((part) => part.checkVisibility()));
  const point = (player, type) => {
    const canvas = within(player, 'canvas');
    const { x, y, width, height } = canvas?.getBoundingClientRect() ?? {};
    const place = { clientX: x + random() * width, clientY: y + random() * height };
    const buttons = Number(type === 'down' || type === 'move');
    canvas?.dispatchEvent(new PointerEvent(`pointer${type}`, { ...place, buttons, isPrimary: true, bubbles: true }));
  };
  const acts = [
    (player) => ['down', 'move', 'move', 'up'].map((type) => point(player, type)),
    (player) => point(player, pick(['down', 'move', 'up', 'cancel'])),
    (player) => {
      const key = { key: pick([...keys, ' ']), ctrlKey: random() < 0.3, shiftKey: random() < 0.3, bubbles: true };
      within(player, '[tabindex]')?.dispatchEvent(new KeyboardEvent('keydown', key));
    },
    (player) => within(player, 'button:not([title*=screen], [title^=Copy]), summary')?.click(),
    (player) => within(player, '[title^=Undo], [title^=Redo]')?.click(),
    (player) => player[pick(['next', 'previous', 'nextNode', 'previousNode', 'play', 'pause'])](),
    (player) => Object.assign(player, { step: random() * 1.2 * player.lastStep }),
    (player) => {
      const name = pick(Object.keys(attributes));
      const value = pick([...attributes[name], null]);
      value === null ? player.removeAttribute(name) : player.setAttribute(name, value);
    },
    (player) => random() < 0.4 && Object.assign(player, { board: pick(boards) }),
    (player) => (random() < 0.2 ? player.remove() : document.body.prepend(player)),
  ];

  const players = [...document.querySelectorAll('maze-trace')];
  const sizes = [];
  for (let round = 0; round < rounds; round++) {
    for (let count = 0; count < 150; count++) {
      pick(acts)(pick(players));
      if (random() < 0.1) await new Promise(requestAnimationFrame);
      else if (random() < 0.5) await Promise.allSettled(players.map(({ ready }) => ready));
      // A refusal by the core is in order. A fault of the script would be shown in the same place.
      for (const { shadowRoot } of players) {
        const problem = shadowRoot.querySelector('.problem').textContent;
        if (/null|undefined|has a fault|recursive use|borrowed|no board to/.test(problem)) throw new Error(problem);
      }
    }
    for (const player of players) for (const name of ['start', 'goal', 'walk']) player.removeAttribute(name);
    sizes.push(wasmMemory.buffer.byteLength);
  }
  // One that is already out of the page may have been woken by `ready`.
  document.body.append(...players);
  for (const player of players) player.remove();
  return sizes;
}

test('a storm of edits, steps, options and moves raises no error, and memory levels off', async ({
  page,
  openFile,
}) => {
  test.setTimeout(ROUNDS * 15_000);
  const complaints = [];
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && complaints.push(message.text()));
  await page.addInitScript(watchWasmMemory);
  await page.addInitScript(countHandles);
  await openFile(`<script src="mazetrace.js"></script>${figure('controls editable')}${figure('editable')}`);
  const sizes = await page.evaluate(storm, ROUNDS);
  expect(complaints).toEqual([]);
  // Memory never shrinks, and a walk of ten million steps may first come late.
  expect(sizes.at(-1) - sizes[ROUNDS / 2 - 1]).toBeLessThan(2 ** 27);
  // Each element keeps its drawing, in case it comes back.
  await expect.poll(() => page.evaluate(() => handles.size)).toBeLessThanOrEqual(2);
});
