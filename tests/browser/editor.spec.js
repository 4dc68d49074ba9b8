import { expect, test } from '@playwright/test';
import { drag, fingers, fromMenu, nextFrame, place } from './drawing.js';
import { button } from './site.js';
import { script } from './support.js';

const OPEN = ['S..............', ...Array(5).fill('...............'), '..............G'].join('\n');
const LABYRINTH = `\
+---+---+---+---+
| S             |
+   +   +   +   +
|               |
+   +   +   +   +
|             G |
+---+---+---+---+
`;

const boardOf = (player) => player.evaluate((element) => element.board);
const rowsOf = async (player) => (await boardOf(player)).replaceAll(' ', '').trim().split('\n');
const wallsOf = async (player) => (await boardOf(player)).match(/[X#]/g)?.length ?? 0;
const pathOf = (player) => player.evaluate((element) => new mazetrace.Board(element.board).solve().path);

async function embed(page, attributes = 'editable', board = OPEN) {
  await page.setContent('<!doctype html>');
  await page.addScriptTag({ path: script });
  await page.setContent(`<!doctype html><meta name="viewport" content="width=device-width">
    <maze-trace ${attributes}><pre>${board}</pre></maze-trace><div style="height: 200vh"></div>`);
  const player = page.locator('maze-trace');
  await player.evaluate((element) => {
    window.edits = 0;
    document.body.addEventListener('maze-edit', () => window.edits++);
    return element.ready;
  });
  return player;
}

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

const at = (x, y) => [x, y];
const ACROSS = [at(1.5, 3.5), at(13.5, 3.5)];

let uncaught;
test.beforeEach(({ page }) => {
  uncaught = [];
  page.on('pageerror', (error) => uncaught.push(error.message));
});
test.afterEach(() => expect(uncaught).toEqual([]));

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test('a fast drag over 13 cells leaves 13 walls', async ({ page }) => {
      const player = await embed(page);
      await drag(player, ACROSS);
      expect((await rowsOf(player))[3]).toMatch(/^\.[X#]{13}\.$/);
      expect(await wallsOf(player)).toBe(13);
      expect(await page.evaluate(() => window.edits)).toBe(1);
    });
  });
}

test('a stroke survives leaving the canvas, and one that begins on a wall erases', async ({ page }) => {
  const player = await embed(page);
  await drag(player, [at(5.5, 5.5), at(5.5, -3), at(7.5, -3), at(7.5, 1.5)]);
  expect(await wallsOf(player)).toBe(8);
  await drag(player, [at(5.5, 0.5), at(9.5, 0.5)]);
  expect(await wallsOf(player)).toBe(6);
});

test('thin walls follow the grid line, and the pointer shows which would be hit', async ({ page }) => {
  const player = await embed(page, 'editable', LABYRINTH);
  const { x, y } = await place(player, [0.5, 1.1], [3, 4]);
  await page.mouse.move(x, y);
  const aim = await player
    .locator('.aim')
    .evaluate(({ offsetWidth, offsetHeight }) => [offsetWidth > 30, offsetHeight]);
  expect(aim).toEqual([true, 0]);
  await drag(player, [at(0.2, 1.1), at(1.5, 0.8), at(2.8, 1.2)], { size: [3, 4] });
  expect(await boardOf(player)).toBe(LABYRINTH.replace('+   +   +   +   +', '+---+---+---+   +'));
});

test('the keyboard alone draws blocks, and undoes them', async ({ page }) => {
  const player = await embed(page);
  await button(player, 'Redo').focus();
  await press(page, 'Tab Tab ArrowDown ArrowRight Space');
  await expect(player.locator('.speech')).toContainText(/wall|solid/i);
  const [speech, board] = [await player.locator('.speech').boundingBox(), await player.locator('canvas').boundingBox()];
  expect(speech.y).toBeGreaterThanOrEqual(board.y + board.height);
  await press(page, 'ArrowDown');
  await page.keyboard.down('Shift');
  await press(page, 'ArrowRight ArrowRight ArrowRight');
  await page.keyboard.up('Shift');
  expect(await wallsOf(player)).toBe(5);
  const walls = { 'Control+z': 1, 'Control+Shift+z': 5, 'Meta+z': 1, 'Control+y': 5 };
  for (const [key, count] of Object.entries(walls)) {
    await press(page, key);
    expect(await wallsOf(player), key).toBe(count);
  }
});

test('the keyboard alone draws thin walls', async ({ page }) => {
  const player = await embed(page, 'editable', LABYRINTH);
  await player.getByRole('application').focus();
  await press(page, 'Shift+ArrowRight ArrowRight Shift+ArrowDown');
  const drawn = LABYRINTH.replace('| S    ', '| S |  ').replace('+   +   +', '+   +---+');
  expect(await boardOf(player)).toBe(drawn);
});

test('strokes, clearing, generating, resizing and opening are undone one by one', async ({ page }) => {
  const player = await embed(page, 'controls');
  await player.evaluate((element) => {
    element.board = element.board.replace('..G', 'X.G');
    return element.ready;
  });
  await button(player, 'Draw').click();
  await button(player, 'Undo').click();
  expect(await wallsOf(player)).toBe(0);
  const changes = [
    () => drag(player, ACROSS),
    () => drag(player, [at(3.5, 1.5), at(8.5, 1.5)]),
    () => fromMenu(player, 'Clear'),
    () => fromMenu(player, 'Random labyrinth'),
    async () => {
      await player.locator('summary', { hasText: 'More' }).click();
      await player.getByLabel('Rows').fill('4');
      await press(page, 'Enter');
    },
    () => fromMenu(player, 'To blocks'),
    () => player.evaluate((element) => Object.assign(element, { board: 'S . G' }).ready),
  ];
  const boards = [];
  for (const change of changes) {
    boards.push(await boardOf(player));
    await change();
    expect(await boardOf(player)).not.toBe(boards.at(-1));
  }
  await player.getByLabel('Algorithm', { exact: true }).selectOption('dfs');
  await player.evaluate(async (element) => {
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.prepend(element);
    await element.ready;
  });
  for (const board of boards.reverse()) {
    await button(player, 'Undo').click();
    expect(await boardOf(player)).toBe(board);
  }
});

test('dragging the goal shows the result live, and the board stays put', async ({ page }) => {
  const player = await embed(page, 'editable controls');
  await button(player, 'Play').click();
  await press(page, 'End');
  await nextFrame(page);
  const before = await player.locator('canvas').boundingBox();
  await drag(player, [at(14.5, 6.5), at(2.5, 0.5)], { release: false });
  await expect(player.locator('.ending')).toContainText(/\b2\b/);
  expect(await player.locator('canvas').boundingBox()).toEqual(before);
  expect(await page.evaluate(() => window.edits)).toBe(0);
  await page.mouse.up();
  expect(await pathOf(player)).toHaveLength(3);
});

test('an edit pauses, keeps a walk its seed, and leaves a labelled start where it was', async ({ page }) => {
  const player = await embed(page, 'editable algorithm="random-walk" start="2,2"');
  const seed = () => player.evaluate((element) => element.document.match(/"seed": ?"?(\d+)/)[1]);
  const before = await seed();
  await button(player, 'Play').click();
  await drag(player, ACROSS);
  await expect(button(player, 'Play')).toBeVisible();
  expect(await seed()).toBe(before);
  await expect(player).not.toHaveAttribute('start');
  expect((await rowsOf(player))[2][2]).toBe('S');
});

test('a drawing that cannot be searched is still shown and editable', async ({ page }) => {
  const player = await embed(page, 'editable algorithm="astar"');
  await button(player, 'Goal').click();
  await drag(player, [at(14.5, 6.5)]);
  await expect(player.locator('.ending')).toContainText('needs a goal');
  await drag(player, [at(3.5, 0.5)]);
  expect(await pathOf(player)).toHaveLength(4);
  await expect(player.locator('.narration')).toHaveAttribute('data-outcome', 'found');
});

test('the text keeps in step both ways, and bad text keeps the board', async ({ page }) => {
  const player = await embed(page);
  await fromMenu(player, 'Edit as text');
  const text = player.getByLabel('Text to edit');
  await drag(player, ACROSS);
  await expect(text).toHaveValue(await boardOf(player));
  await text.fill('S.X\n..G');
  expect(await wallsOf(player)).toBe(1);
  await expect(text).toHaveValue('S.X\n..G');
  await text.fill('S.X\n.?G');
  await expect(player.locator('.text-panel')).toContainText('line 2');
  expect(await wallsOf(player)).toBe(1);
  for (const walls of [1, 13]) {
    await button(player, 'Undo').click();
    await expect(text).toHaveValue(await boardOf(player));
    expect(await wallsOf(player)).toBe(walls);
  }
});

test('you can walk it yourself, beside each algorithm', async ({ page }) => {
  const player = await embed(page, 'editable', LABYRINTH);
  await fromMenu(player, 'Walk it yourself');
  await press(page, 'ArrowUp');
  await expect(player.locator('.walk')).toContainText('No way through');
  await press(page, 'ArrowRight ArrowLeft ArrowDown ArrowDown');
  await drag(player, [at(3.5, 2.5)], { size: [3, 4] });
  await expect(player.locator('.walk')).toContainText('You reached the goal in 7 moves. The shortest way takes 5.');
  await expect(player.getByRole('row', { name: /^Breadth-first/ })).toContainText(/\d/);
  await button(player, 'Done').click();
  await expect(button(player, 'Wall')).toBeVisible();
});

test('`walk` opens in a walk, takes no focus, and follows the board', async ({ page }) => {
  const player = await embed(page, 'walk', LABYRINTH);
  await expect(player.locator('.walk')).toContainText('Walk to the goal');
  await expect(player).not.toBeFocused();
  await expect(button(player, 'Done')).toHaveCount(0);
  await expect(player.getByRole('application')).not.toHaveCSS('touch-action', 'none');
  await drag(player, [at(3.5, 0.5)], { size: [3, 4] });
  await press(page, 'ArrowDown ArrowDown');
  await expect(player.locator('.walk')).toContainText('in 5 moves. No way is shorter.');
  await player.evaluate((element) => Object.assign(element, { board: 'S . .' }).ready);
  await expect(player.getByText('Cannot walk: there is no goal')).toBeVisible();
  await player.evaluate((element) => Object.assign(element, { board: 'S . G' }).ready);
  await expect(player.locator('.walk')).toContainText('Walk to the goal');
  await player.evaluate((element) => element.removeAttribute('walk'));
  await expect(button(player, 'Play')).toBeVisible();
});

test('Line, Box, Cost, Erase and Start do as they say', async ({ page }) => {
  const player = await embed(page, 'editable', 'S......\n.......\n.......\n......G');
  const strokes = [
    ['Line', [at(1.5, 0.5), at(2.5, 3.5), at(3.5, 0.5)], 'SXXX.../......./......./......G'],
    ['Box', [at(0.5, 1.5), at(3.5, 3.5)], 'SXXX.../XXXX.../X..X.../XXXX..G'],
    ['Cost', [at(5.5, 2.5), at(1.5, 2.5)], 'SXXX.../XXXX.../X55X55./XXXX..G'],
    ['Erase', [at(2.5, 2.5), at(4.5, 2.5)], 'SXXX.../XXXX.../X5...5./XXXX..G'],
    ['Start', [at(5.5, 0.5)], '.XXX.S./XXXX.../X5...5./XXXX..G'],
    ['Start', [at(1.5, 1.5)], '.XXX.S./XXXX.../X5...5./XXXX..G'],
  ];
  for (const [tool, points, drawn] of strokes) {
    await button(player, tool).click();
    await drag(player, points, { size: [4, 7] });
    expect((await rowsOf(player)).join('/'), tool).toBe(drawn);
  }
});

test('a long search is traced again only when the stroke ends, and ink shows it meanwhile', async ({ page }) => {
  const size = [201, 201];
  const player = await embed(page, 'editable', `S${`${'.'.repeat(201)}\n`.repeat(201).slice(1)}`);
  await drag(player, [at(10.5, 100.5), at(190.5, 100.5)], { size, release: false });
  await nextFrame(page);
  await expect(player.locator('.ink polyline')).toHaveAttribute('points', /,.+,/);
  await expect(player.locator('.counter')).toContainText('step 0 of');
  await page.mouse.up();
  await expect(player.locator('.ink polyline')).not.toHaveAttribute('points');
  await expect(player.locator('.counter')).not.toContainText('step 0 of');
  expect(await wallsOf(player)).toBeGreaterThan(170);
});

test('a drag before Draw is pressed changes nothing, and points to that button', async ({ page }) => {
  const player = await embed(page, 'controls view="maze"');
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await drag(player, ACROSS);
  expect(await wallsOf(player)).toBe(0);
  expect(await button(player, 'Draw').evaluate((draw) => draw.getAnimations().length)).toBe(1);
  await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
});

test('walling off the goal of a random walk does not write out its millions of moves', async ({ page }) => {
  const player = await embed(page, 'editable algorithm="random-walk"', 'S . . G');
  await expect(player.locator('.transcript')).toContainText('Unseen');
  await drag(player, [at(2.5, 0.5)], { size: [1, 4] });
  expect(await player.evaluate((element) => element.ready.then(() => element.step))).toBeGreaterThan(1e6);
  await expect(player.locator('.transcript')).not.toContainText('Unseen');
});

test('a pen draws', async ({ page }) => {
  const player = await embed(page);
  const session = await page.context().newCDPSession(page);
  const [from, to] = [await place(player, ACROSS[0]), await place(player, ACROSS[1])];
  for (const [type, point] of Object.entries({ mousePressed: from, mouseMoved: to, mouseReleased: to })) {
    await session.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', pointerType: 'pen' });
  }
  expect(await wallsOf(player)).toBe(13);
});

test('the wheel scrolls the page; with Ctrl it zooms, and edits keep the view', async ({ page }) => {
  const player = await embed(page);
  const { x, y } = await place(player, [7.5, 3.5]);
  const cellWidth = async () => {
    await page.mouse.move(x + 1, y);
    await page.mouse.move(x, y);
    return (await player.locator('.aim').boundingBox()).width;
  };
  const fitted = await cellWidth();
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(cellWidth).toBeGreaterThan(fitted * 1.2);
  await page.mouse.click(x, y);
  expect((await rowsOf(player))[3]).toMatch(/^\.{7}[X#]\.{7}$/);
  expect(await cellWidth()).toBeGreaterThan(fitted * 1.2);
  await button(player, 'Fit the board').click();
  expect(await cellWidth()).toBeLessThan(fitted * 1.1);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('on Explore, undoing an opening saves no maze over another', async ({ page }) => {
  await page.goto('/');
  const player = page.locator('maze-trace');
  await button(player, 'Draw').click();
  await fromMenu(player, 'Blank blocks');
  await drag(player, ACROSS, { size: [11, 15] });
  await page.getByLabel('Example').selectOption({ index: 3 });
  await expect.poll(() => wallsOf(player)).not.toBe(13);
  await button(player, 'Undo').click();
  expect(await wallsOf(player)).toBe(13);
  await player.getByRole('application').first().press('Space');
  await page.reload();
  await expect.poll(() => wallsOf(player)).toBe(14);
  expect(await page.evaluate(() => localStorage.length)).toBe(1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

  test('a finger draws without scrolling, and a second finger takes the stroke back and zooms', async ({ page }) => {
    const player = await embed(page);
    const touch = await fingers(page);
    const [from, to] = [await place(player, [3.5, 6.5]), await place(player, [3.5, 1.5])];
    await touch('Start', from);
    await touch('Move', to);
    await touch('End');
    expect(await wallsOf(player)).toBe(6);
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 320]);

    const one = await place(player, [7.5, 3.5]);
    await touch('Start', one);
    await touch('Start', one, { ...one, x: one.x + 40 });
    await touch('Move', one, { ...one, x: one.x + 100 });
    await touch('End');
    await expect(player.locator('.board')).toHaveClass(/zoomed/);
    await button(player, 'Undo').tap();
    expect(await wallsOf(player)).toBe(0);
  });

  test('on Explore, the tools and the whole board are on the screen together', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 700 });
    await page.goto('/');
    await button(page, 'Draw').tap();
    await expect(button(page, 'Wall')).toBeInViewport();
    const board = await page.locator('.board').boundingBox();
    expect(board.y + board.height).toBeLessThan((await button(page, 'Play').boundingBox()).y);
  });

  test('an embed that is not being edited scrolls, and can be pinched', async ({ page }) => {
    const player = await embed(page, '');
    const touch = await fingers(page);
    const { x, y } = await place(player, [7.5, 5.5]);
    const apart = (gap) => [
      { x: x - gap, y },
      { x: x + gap, y },
    ];
    await touch('Start', ...apart(20));
    for (const gap of [40, 60, 80]) await touch('Move', ...apart(gap));
    await touch('End');
    await expect(player.locator('.board')).toHaveClass(/zoomed/);
    await button(player, 'Fit the board').click();

    await touch('Start', { x, y });
    for (const up of [30, 60, 90, 120]) await touch('Move', { x, y: y - up });
    await touch('End');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await wallsOf(player)).toBe(0);
  });
});

test("undoing a change of `board` brings back its document's options and title", async ({ page }) => {
  const player = await embed(page);
  await player.evaluate(async (player) => {
    for (const [text, algorithm] of [
      ['S..G', 'dfs'],
      ['S....G', 'astar'],
    ]) {
      player.board = new mazetrace.Board(text).document({ algorithm }, `By ${algorithm}`);
      await player.ready;
    }
  });
  const seen = [];
  for (const name of ['Undo', 'Undo', 'Redo', 'Redo']) {
    await button(player, name).click();
    seen.push(
      await player.evaluate(({ document }) => {
        const { options, title } = new mazetrace.Board(document);
        return `${options.algorithm} ${title}`;
      }),
    );
  }
  expect(seen).toEqual(['dfs By dfs', 'bfs undefined', 'dfs By dfs', 'astar By astar']);
});

test('putting the tools away in mid-stroke takes the stroke back', async ({ page }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const player = await embed(page);
  await drag(player, [at(3.5, 1.5), at(3.5, 4.5)], { release: false });
  await nextFrame(page);
  await player.evaluate((element) => element.removeAttribute('editable'));
  await page.mouse.up();
  expect([await wallsOf(player), errors]).toEqual([0, []]);
});
