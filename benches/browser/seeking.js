// A leap to a step, with all its panels painted, against a leap to step 1.
import { grid, labyrinth } from './boards.js';
import { withTab } from './tab.js';
import { median, ms, printHead, printRow, times } from './table.js';

const ROUNDS = 7;
/** As shares of the timeline, in an order that makes each a long leap. */
const PLACES = [0.6, 0.2, 1, 0.4, 0.99, 0.02, 0.8];

const searches = (names, more) => names.split(' ').map((algorithm) => ({ algorithm, ...more }));
const PLAIN = [
  ...searches('random-walk remembering-walk', { seed: 1 }),
  ...searches('bfs dfs recursive-dfs dijkstra greedy astar'),
];
const TREE_SEARCHES = searches('bfs dfs astar', { mark: 'never' });
const WALL_COUNTING = searches('wall-counting wall-counting-improved');

function leap(step) {
  player.step = step;
  return painted();
}

async function measure(tab, board, search) {
  const lastStep = await tab.page.evaluate((search) => show(text, search).then(() => player.lastStep), search);
  const steps = [...new Set([1, ...PLACES.map((share) => Math.ceil(share * lastStep))])];
  const [laps, idle] = [steps.map(() => []), []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, step] of steps.entries()) laps[index].push((await tab.time(leap, step)).took);
    idle.push((await tab.time(leap, steps.at(-1))).took);
  }
  // Asking costs the same at every step, and would flatter the ratio.
  const costs = laps.map((lap) => median(lap) - median(idle));
  const slowest = Math.max(...costs);
  const name = `\`${search.algorithm}\`${search.mark ? ', tree search' : ''}`;
  const at = steps[costs.indexOf(slowest)];
  printRow(board, name, lastStep, ms(costs[0]), ms(slowest), at, times(slowest / costs[0]));
}

export async function seeking() {
  printHead('board', 'search', 'steps', 'step 1', 'slowest', 'at step', 'ratio');
  const cases = [
    [grid(1000), [...PLAIN, ...TREE_SEARCHES]],
    [labyrinth(1000), PLAIN],
    [grid(256), WALL_COUNTING],
    [labyrinth(256), WALL_COUNTING],
  ];
  for (const [{ name, text }, list] of cases) {
    await withTab(text, async (tab) => {
      for (const search of list) await measure(tab, name, search);
    });
  }
}
