// Drawing graphs in Explore. Each test aims at fixed pixels throughout, so it fails if the drawing moves or is rescaled.
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { fingers, fromMenu, nextFrame } from './drawing.js';
import { button, paste } from './site.js';

/** In the order of drawing. Dijkstra's order differs from that of breadth-first search, and if the edges were two-way. */
const EDGES = ['S A 7', 'S B 2', 'B C 1.5', 'C A 1', 'D S 1', 'A D 3'];
const DIJKSTRA = ['S', 'B', 'C', 'A', 'D'];

const playerOf = (page) => page.locator('maze-trace');
const savedBoard = (page) => playerOf(page).evaluate((element) => JSON.parse(element.document).board);
const edgesOf = async (page) =>
  (await savedBoard(page)).edges?.map(({ from, to, cost = 1 }) => `${from} ${to} ${cost}`);
const placesOf = async (page) => Object.fromEntries((await savedBoard(page)).nodes.map(({ name, at }) => [name, at]));
const field = (page) => page.locator('.in-place input');

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

async function drag({ mouse }, from, to) {
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 2 });
  await mouse.up();
}

const click = ({ mouse }, { x, y }) => mouse.click(x, y);
const between = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

/** Gives the pixel of a point of the board, read off the grid of dots. */
async function pixelsOf(page) {
  await nextFrame(page);
  await nextFrame(page);
  const [left, top, across, down] = await page.locator('.dots').evaluate((dots) => {
    const { x, y } = dots.getBoundingClientRect();
    const pair = (text) => text.split(' ').map(Number.parseFloat);
    const [[across, down], [left, top]] = [pair(dots.style.backgroundSize), pair(dots.style.backgroundPosition)];
    return [x + left + across / 2, y + top + down / 2, 2 * across, 2 * down];
  });
  return (x, y) => ({ x: left + x * across, y: top + y * down });
}

async function newGraph(page) {
  await page.goto('/');
  await page.getByRole('combobox', { name: 'Algorithm' }).selectOption('dijkstra');
  await button(page, 'Draw').click();
  await fromMenu(playerOf(page), 'Blank graph');
  await button(page, 'One-way').click();
  return pixelsOf(page);
}

const figure = (at) => ({ S: at(0, 0), A: at(2, 0), B: at(1, -1), C: at(3, -1), D: at(1, 1) });

async function expectTheFigure(page) {
  expect(await edgesOf(page)).toEqual(EDGES);
  expect(await placesOf(page)).toEqual({ S: [0, 0], A: [2, 0], B: [1, -1], C: [3, -1], D: [1, 1] });
  expect(await playerOf(page).evaluate((element) => element.snapshot.order)).toEqual(DIJKSTRA);
}

test('a weighted digraph is drawn by mouse, with one drag and its cost for each edge', async ({ page }) => {
  const nodes = figure(await newGraph(page));
  await click(page, nodes.S);
  await page.keyboard.type('S');
  for (const [from, to, cost] of EDGES.map((edge) => edge.split(' '))) {
    await drag(page, nodes[from], nodes[to]);
    await page.keyboard.type(cost);
  }
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).include('maze-trace');
    expect((await axe.setLegacyMode().analyze()).violations).toEqual([]);
  }
  await press(page, 'Enter');
  await expectTheFigure(page);
});

test('a weighted digraph is drawn by keyboard alone', async ({ page }) => {
  await newGraph(page);
  await page.getByRole('application').focus();
  await press(page, 'Enter S Enter');
  await press(page, 'Space ArrowRight ArrowRight ArrowRight ArrowRight Space 7 Enter');
  await press(page, 's Space ArrowUp ArrowUp ArrowRight ArrowRight Space 2 Enter');
  await press(page, 'ArrowRight ArrowRight ArrowRight Space Enter Shift+ArrowRight');
  await press(page, 'b Space c Space 1 . 5 Enter Space a Space Enter');
  await press(page, 'ArrowDown ArrowDown ArrowLeft ArrowLeft Space Enter Space s Space Enter');
  await press(page, 'a Space d Space 3 Enter');
  await expectTheFigure(page);

  await press(page, 'a PageDown');
  await expect(page.locator('.speech')).toContainText('Edge A to D, cost 3');
  await press(page, 'Delete c Delete');
  expect(await edgesOf(page)).toEqual(['S A 7', 'S B 2', 'D S 1']);
  await press(page, 'Control+z Control+z');
  await expectTheFigure(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a weighted digraph is drawn by touch', async ({ page }) => {
    const nodes = figure(await newGraph(page));
    const touch = await fingers(page);
    const stroke = async (from, to) => {
      await touch('Start', from);
      if (to) await touch('Move', to);
      await touch('End');
    };
    await stroke(nodes.S);
    await page.keyboard.type('S');
    for (const name of 'ABCD') await stroke(nodes[name]);
    await expect(field(page)).toBeHidden();
    for (const [from, to, cost] of EDGES.map((edge) => edge.split(' '))) {
      await stroke(nodes[from], nodes[to]);
      await expect(field(page)).toBeFocused();
      await page.keyboard.type(cost);
    }
    await press(page, 'Enter');
    await expectTheFigure(page);
  });
});

test('a drawing is corrected in place, and what is refused is explained', async ({ page }) => {
  await newGraph(page);
  // A graph with no edges yet is still one-way after a reload.
  await page.reload();
  await page.evaluate(() => document.querySelector('maze-trace').ready);
  await playerOf(page).evaluate((element) => element.toggleAttribute('editable', true));
  await expect(button(page, 'One-way')).toHaveAttribute('aria-pressed', 'true');
  const at = await pixelsOf(page);
  const [a, b, c] = [at(0, 0), at(2, 0), at(2, 1.5)];

  await drag(page, a, b);
  await press(page, '- 4 Enter');
  await expect(page.locator('.complaint')).toContainText('Type a number');
  await field(page).fill('4');
  await press(page, 'Tab A Enter');
  await expect(page.locator('.complaint')).toContainText('already a node called');
  await press(page, 'Escape');
  await drag(page, b, c);
  await press(page, 'Control+z');
  expect(await edgesOf(page)).toEqual(['A B 4']);

  await drag(page, b, a);
  await button(page, 'One-way').click();
  await expect(page.locator('.help')).toContainText('costs 4, but the way back costs 1');
  await button(page, 'Undo').click();
  await button(page, 'One-way').click();
  await click(page, between(a, b));
  await press(page, '6 Enter');
  expect(await savedBoard(page)).toMatchObject({ directed: false, edges: [{ from: 'A', to: 'B', cost: 6 }] });

  await click(page, c);
  for (const [tool, pixel] of [
    ['Goal', c],
    ['Start', b],
    ['Set h', a],
  ]) {
    await button(page, tool).click();
    await click(page, pixel);
  }
  await press(page, '5 Enter 3 Enter 0 Enter');
  expect(await savedBoard(page)).toMatchObject({ start: 'B', goals: ['C'], nodes: [{ h: 5 }, { h: 3 }, { h: 0 }] });

  await button(page, 'Move').click();
  await drag(page, c, at(3.1, 0.9));
  await fromMenu(playerOf(page), 'Snap to grid');
  await drag(page, a, at(0.2, 1.2));
  const places = await placesOf(page);
  expect(places).toMatchObject({ A: [expect.closeTo(0.2, 1), expect.closeTo(1.2, 1)], B: [2, 0], C: [3, 1] });
  await button(page, 'Erase').click();
  await click(page, b);
  expect(await placesOf(page)).toEqual({ A: places.A, C: places.C });
  await fromMenu(playerOf(page), 'Tidy');
  expect(await placesOf(page)).toEqual({ A: undefined, C: undefined });
});

test('the nodes of a graph that was typed stay where they are, once it is drawn on', async ({ page }) => {
  await page.goto('/');
  await paste(page, 'a -> b\nb -> c\na -> c');
  await button(page, 'Draw').click();
  await page.getByRole('application').focus();
  await press(page, 'b Shift+ArrowRight');
  const places = await placesOf(page);
  expect(Object.values(places).flat().filter(Number.isFinite)).toHaveLength(6);
  await fromMenu(playerOf(page), 'Edit as text');
  await page.getByLabel('Text to edit').fill('a -> b\nb -> c\na -> c\nc -> d');
  expect(await placesOf(page)).toEqual({ ...places, d: expect.any(Array) });
});

test('a loop is drawn out of a node and back, and a cost that is still being typed outlasts a reload', async ({
  page,
}) => {
  const at = await newGraph(page);
  await page.mouse.move(at(0, 0).x, at(0, 0).y);
  await page.mouse.down();
  for (const { x, y } of [at(1, -1), at(0, 0)]) await page.mouse.move(x, y);
  await page.mouse.up();
  await page.keyboard.type('12');
  await page.reload();
  await page.evaluate(() => document.querySelector('maze-trace').ready);
  expect(await edgesOf(page)).toEqual(['A A 12']);
});
