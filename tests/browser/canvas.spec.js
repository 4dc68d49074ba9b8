import { expect, test } from '@playwright/test';
import { script } from './support.js';

const LECTURE = ['XXXXXX', 'X....X', 'X.X.XX', 'X..X.X', 'X....X', 'XXXXXX'].join('\n');
const LABYRINTH = ['+---+---+---+', '| S     |   |', '+---+   +   +', '| G         |', '+---+---+---+'].join('\n');
const COLOURS = [
  'wall',
  'floor',
  'waiting',
  'waiting-edge',
  'current',
  'done',
  'done-edge',
  'path',
  'path-edge',
  'tree',
  'accent',
  'start',
  'goal',
  'wall-unseen',
  'dead-end',
  'dead-end-edge',
  'error',
  'wave-near',
  'value',
];

/** Colours that nothing else on the canvas has, so that a pixel tells which property painted it. */
const THEME = Object.fromEntries(
  COLOURS.map((name, index) => [name, [15 + index * 12, (index * 97) % 251, (index * index * 53 + 90) % 251]]),
);

async function show(page, board, attributes) {
  page.on('pageerror', (error) => {
    throw error;
  });
  await page.setContent('<!doctype html><body></body>');
  await page.addScriptTag({ path: script });
  await page.evaluate(
    async ([board, attributes, theme]) => {
      const player = document.createElement('maze-trace');
      for (const [name, value] of Object.entries(attributes)) player.setAttribute(name, value);
      for (const [name, rgb] of Object.entries(theme)) player.style.setProperty(`--maze-${name}`, `rgb(${rgb})`);
      player.board = board;
      document.body.append(player);
      await player.ready;
    },
    [board, attributes, THEME],
  );
}

const goTo = (page, step) =>
  page.locator('maze-trace').evaluate((player, step) => {
    player.step = step === 'last' ? player.lastStep : step;
  }, step);

/** The canvas as it is now, with each pixel named after its colour in THEME ('' for any other). */
async function picture(page) {
  const { width, text } = await page.locator('maze-trace canvas').evaluate(async (canvas, colours) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const codes = new Map(
      colours.map((rgb, index) => [new Uint32Array(Uint8Array.of(...rgb, 255).buffer)[0], 65 + index]),
    );
    const letters = Uint8Array.from(new Uint32Array(data.buffer), (pixel) => codes.get(pixel) ?? 32);
    return { width, text: new TextDecoder().decode(letters) };
  }, Object.values(THEME));
  const letter = (name) => String.fromCharCode(65 + COLOURS.indexOf(name));
  const at = (x, y) => COLOURS[text.charCodeAt(Math.floor(y) * width + Math.floor(x)) - 65] ?? '';
  const count = (name) => text.split(letter(name)).length - 1;

  /** The smallest box that holds every pixel of a colour. */
  function box(name) {
    const found = { left: Infinity, top: Infinity, right: -1, bottom: -1 };
    for (let index = text.indexOf(letter(name)); index >= 0; index = text.indexOf(letter(name), index + 1)) {
      found.left = Math.min(found.left, index % width);
      found.right = Math.max(found.right, (index % width) + 1);
      found.top = Math.min(found.top, Math.floor(index / width));
      found.bottom = Math.floor(index / width) + 1;
    }
    return found;
  }

  /** Finds the maze by its frame, which is 0.08 of a cell thick and stands for any solid border. Reads it in fractions of cells. */
  function maze(cols, border = 0) {
    const { left, top, right } = box('wall');
    const cell = (right - left) / (cols - 2 * border + 0.16);
    const point = (row, col) => [left + (col - border + 0.08) * cell, top + (row - border + 0.08) * cell];
    return {
      point,
      at: (row, col) => at(...point(row, col)),
      /** Inside a cell's token, clear of its label and tags. */
      token: (row, col) => at(...point(row + 0.5, col + 0.23)),
    };
  }
  return { width, at, count, box, maze };
}

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("each cell of the lecture's maze shows its state, with sharp edges", async ({ page }) => {
      await show(page, LECTURE, { start: 'j', view: 'maze', step: 6 }); // g has just added h: L = [k, e, h]
      const canvas = await picture(page);
      const maze = canvas.maze(6, 1);
      expect([1, 2, 3, 4].map((row) => [1, 2, 3, 4].map((col) => maze.token(row, col)).join(' '))).toEqual([
        'floor floor floor floor',
        'waiting wall floor wall',
        'current waiting wall floor',
        'done waiting floor floor',
      ]);
      expect({ 'j-k': maze.at(4.5, 2), 'g-h': maze.at(3.5, 2) }).toEqual({ 'j-k': 'tree', 'g-h': 'accent' });

      const shown = await page.locator('maze-trace canvas').boundingBox();
      expect(canvas.width).toBe(Math.round(shown.width * deviceScaleFactor));
      const [x, y] = maze.point(1.2, 5);
      expect(new Set([-3, -2, -1, 0, 1, 2, 3].map((dx) => canvas.at(x + dx, y)))).toEqual(new Set(['wall', 'floor']));
    });
  });
}

test('the current node is round, and a waiting one square', async ({ page }) => {
  await show(page, LECTURE, { start: 'j', view: 'maze', step: 6 });
  const maze = (await picture(page)).maze(6, 1);
  expect(maze.at(3.79, 1.21)).toBe('floor');
  expect(maze.at(2.77, 1.23)).toBe('waiting');
});

test('stepping back restores every pixel', async ({ page }) => {
  await show(page, LECTURE, { start: 'j', view: 'both' });
  const pixelsAt = async (step) => {
    await goTo(page, step);
    await picture(page);
    return page.locator('maze-trace canvas').evaluate((canvas) => canvas.toDataURL());
  };
  const before = await pixelsAt(4);
  expect(await pixelsAt('last')).not.toBe(before);
  expect(await pixelsAt(4)).toBe(before);
});

test('a labyrinth has thin walls, and the path found goes through its gaps', async ({ page }) => {
  await show(page, LABYRINTH, { view: 'maze' });
  const first = await picture(page);
  expect([first.maze(3).at(1, 0.2), first.maze(3).at(0.5, 2), first.maze(3).at(1.5, 2.1)]).toEqual([
    'wall',
    'wall',
    'floor',
  ]);
  expect(first.count('path')).toBe(0);
  expect(first.box('start').bottom).toBeLessThan(first.box('goal').top);

  await goTo(page, 'last');
  const maze = (await picture(page)).maze(3);
  expect([maze.at(0.5, 1), maze.at(1, 1.5), maze.at(1.5, 1)]).toEqual(['path-edge', 'path-edge', 'path-edge']);
  expect(maze.at(0.22, 1.5)).toBe('path');
});

test('the graph stands beside the maze, and alone when asked', async ({ page }) => {
  await show(page, LECTURE, { start: 'j', view: 'both', step: 6 });
  const both = await picture(page);
  expect(both.box('current').right).toBeGreaterThan(both.box('wall').right);
  expect(both.box('current').left).toBeLessThan(both.box('wall').right);

  await page.locator('maze-trace').evaluate((player) => player.setAttribute('view', 'graph'));
  const graph = await picture(page);
  expect(graph.count('wall')).toBe(0);
  expect(graph.count('current')).toBeGreaterThan(100);
});

test('a graph board is drawn as a graph whatever the view, and its path is marked', async ({ page }) => {
  await show(page, 'ab bc cd ad de', { start: 'a', goal: 'e', view: 'maze' });
  expect((await picture(page)).count('path-edge')).toBe(0);
  await goTo(page, 'last');
  const canvas = await picture(page);
  expect(canvas.count('wall')).toBe(0);
  for (const colour of ['path', 'path-edge', 'start', 'goal']) expect(canvas.count(colour), colour).toBeGreaterThan(50);
});

test("a walk's last move is drawn as its trail", async ({ page }) => {
  await show(page, 'S...G', { algorithm: 'remembering-walk', seed: 1, view: 'maze', step: 2 });
  const maze = (await picture(page)).maze(5);
  expect([maze.token(0, 1), maze.token(0, 2), maze.token(0, 3)]).toEqual(['done', 'current', 'floor']);
  expect(maze.at(0.5, 2)).toBe('accent');
  expect(maze.at(0.5, 1.02), 'the move before has faded').toBe('');
});

test('pointing at a cell rings it, and leaving takes the ring away', async ({ page }) => {
  await show(page, LECTURE, { start: 'j', view: 'maze' });
  const ring = async () => (await picture(page)).maze(6, 1).at(1.5, 2.06);
  expect(await ring()).toBe('floor');
  const [x, y] = (await picture(page)).maze(6, 1).point(1.5, 2.5);
  await page.locator('maze-trace canvas').hover({ position: { x, y } });
  expect(await ring()).not.toBe('floor');
  await page.mouse.move(0, 0);
  expect(await ring()).toBe('floor');
});

test('a grid of cells smaller than a pixel still shows how far the search has come', async ({ page }) => {
  await show(page, `S${'.'.repeat(699)}\n${`${'.'.repeat(700)}\n`.repeat(699)}`, { view: 'both' });
  await goTo(page, Math.floor((await page.locator('maze-trace').evaluate((player) => player.lastStep)) / 2));
  const canvas = await picture(page);
  const maze = canvas.maze(700);
  expect([maze.at(200, 200), maze.at(500, 500)]).toEqual(['', 'floor']);
  expect(canvas.count('wave-near'), 'the wave begins at the start').toBeGreaterThan(0);
});

test('the board follows the colour scheme', async ({ page }) => {
  await show(page, LECTURE, { start: 'j', view: 'maze' });
  await page.locator('maze-trace').evaluate((player, { floor, done }) => {
    player.style.setProperty('--maze-floor', `light-dark(rgb(${floor}), rgb(${done}))`);
  }, THEME);
  expect((await picture(page)).maze(6, 1).token(1, 1)).toBe('floor');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(async () => (await picture(page)).maze(6, 1).token(1, 1)).toBe('done');
});

test('wall-counting tells the walls that it has seen from those that it has not', async ({ page }) => {
  await show(page, LABYRINTH, { algorithm: 'wall-counting', view: 'maze' });
  const walls = async () => {
    const maze = (await picture(page)).maze(3);
    return [maze.at(1, 0.15), maze.at(0.15, 2)];
  };
  expect(await walls()).toEqual(['wall-unseen', 'wall-unseen']);
  await goTo(page, 1);
  expect(await walls()).toEqual(['wall', 'wall-unseen']);
  await goTo(page, 'last');
  expect(await walls()).toEqual(['wall', 'wall']);
});

test('wall-counting believes in a route through an unseen block, until it sees it', async ({ page }) => {
  await show(page, 'S..X.G\n......', { algorithm: 'wall-counting', view: 'maze' });
  const along = (maze) => new Set(Array.from({ length: 16 }, (_, index) => maze.at(0.5, 3.02 + index / 50)));
  const before = (await picture(page)).maze(6);
  expect(before.at(0.15, 3.15)).toBe('wall-unseen');
  expect(along(before)).toContain('goal');
  await page.locator('maze-trace').evaluate((player) => {
    for (let node = 0; node < 3; node++) player.nextNode();
  });
  expect(along((await picture(page)).maze(6))).toEqual(new Set(['wall']));
});

test('the heat map deepens towards the goal', async ({ page }) => {
  await show(page, 'S....G', { algorithm: 'wall-counting', view: 'maze' });
  await page.locator('maze-trace').evaluate((player) => {
    player.style.setProperty('--maze-floor', 'white');
    player.setAttribute('theme', 'light');
  });
  const { point } = (await picture(page)).maze(6);
  const points = [1, 2, 3, 4].map((col) => point(0.15, col + 0.15));
  const reds = await page
    .locator('maze-trace canvas')
    .evaluate(
      (canvas, points) => points.map(([x, y]) => canvas.getContext('2d').getImageData(x, y, 1, 1).data[0]),
      points,
    );
  // Green heat on a white floor takes the red away.
  expect(reds).toEqual([...new Set(reds)].sort((a, b) => b - a));
});

test('a cell that is cut off is crossed out', async ({ page }) => {
  await show(page, `.S${'.'.repeat(23)}G`, { algorithm: 'wall-counting-improved', view: 'maze' });
  expect((await picture(page)).count('error')).toBe(0);
  await goTo(page, 'last');
  expect((await picture(page)).count('error')).toBeGreaterThan(0);
});

test('a found path leaves dead ends and unexpanded cells in colours of their own', async ({ page }) => {
  await show(page, '...S.G..', { algorithm: 'dijkstra', hardness: '', view: 'maze' });
  await goTo(page, 'last');
  const maze = (await picture(page)).maze(8);
  expect([0, 1, 2, 3, 4, 5, 6].map((col) => maze.at(0.35, col + 0.23)).join(' ')).toBe(
    'waiting dead-end dead-end path path path floor',
  );
  expect(maze.at(0.5, 2)).toBe('dead-end-edge');
});

test('an arrowhead stays clear of its cost, between tokens as wide as their names', async ({ page }) => {
  await show(page, '"New York" -> Johannesburg 12800.25', { start: 'New York', goal: 'Johannesburg' });
  const waiting = (await picture(page)).box('waiting');
  expect(waiting.right - waiting.left).toBeGreaterThan(2 * (waiting.bottom - waiting.top));

  await goTo(page, 2);
  const canvas = await picture(page);
  const target = canvas.box('waiting');
  const thickness = (x) =>
    Array.from({ length: target.bottom - target.top }, (_, dy) => canvas.at(x, target.top + dy)).filter(
      (colour) => colour === 'accent',
    ).length;
  const shaft = thickness(canvas.box('current').right + 8);
  const head = Math.max(...Array.from({ length: 24 }, (_, dx) => thickness(target.left - 12 - dx)));
  expect(shaft).toBeGreaterThan(0);
  expect(head).toBeGreaterThan(1.5 * shaft);
});

/** The texts of the picture of a step, which has the canvas's own shapes. */
async function texts(page, step) {
  await goTo(page, step);
  return page.locator('maze-trace').evaluate(async (player) => {
    const svg = new DOMParser().parseFromString(await (await player.picture('svg')).text(), 'image/svg+xml');
    return [...svg.querySelectorAll('text')].map((text) => text.textContent);
  });
}

const DETOUR = 'S -> A 7\nS -> B 2\nB -> A 3\nA -> G 1';

test('a value is written by a node once it is known, and changes when a cheaper way is found', async ({ page }) => {
  await show(page, DETOUR, { algorithm: 'dijkstra', start: 'S', goal: 'G' });
  const values = async (step) => (await texts(page, step)).filter((text) => text.startsWith('g '));
  expect(await values(3)).toContain('g 7');
  expect(await values('last')).toEqual(['g 5', 'g 2', 'g 6', 'g 0']);
});

test('the search tree has a node for each entry, so a tree search repeats a state', async ({ page }) => {
  await show(page, 'ab bc ac cd', { start: 'a', goal: 'd', mark: 'never', view: 'tree' });
  const inTree = async (step) => {
    const all = await texts(page, step);
    const after = all.slice(all.indexOf('Search tree') + 1);
    const end = after.findIndex((text) => text.length > 1);
    return after.slice(0, end).join('');
  };
  expect(await inTree(0)).toBe('a');
  expect(await inTree('last')).toMatch(/^abcacabd/);
});

test('coordinates are on the axes, not in the cells', async ({ page }) => {
  await show(page, 'XXXXX\nXS..X\nX..GX\nXXXXX', { labels: 'coordinates', view: 'maze' });
  const all = await texts(page, 0);
  expect(all.slice(all.indexOf('start') + 1).slice(0, 5)).toEqual(['1', '2', '1', '2', '3']);
  expect(all).not.toContain('2,2');
});
