// Identifying an order, and setting a question, in Explore.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { button, paste } from './site.js';

const GRAPH = 'S A 2\nS B 5\nA B 1\nA C 7\nB C 3\nB D 8\nC D 2';
const menu = (page, name) => page.getByRole('combobox', { name });
const order = (page) => page.locator('maze-trace').evaluate((player) => player.snapshot?.order.join(' '));

async function explore(page, board) {
  await page.goto('/index.html');
  await expect(page.locator('maze-trace .sentence')).not.toBeEmpty();
  if (board) await paste(page, board);
}

async function identify(page, text) {
  const opener = button(page, 'Which search gives my order?');
  if (!(await opener.isVisible())) await page.getByTitle('Conventions').click();
  await opener.click();
  await page.getByLabel('Paste an answer key').fill(text);
  await button(page, 'Identify').click();
}

async function share(page) {
  await button(page, 'Share').click();
  await page.getByText('Set it as an exercise').click();
}

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download it').click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Calls a method of the board that a document holds. */
const ofBoard = (page, document, method, ...rest) =>
  page.evaluate(([text, name, given]) => new mazetrace.Board(text)[name](...given), [document, method, rest]);

test('an answer key gives its search, and one press puts that on show', async ({ page }) => {
  await explore(page);
  const lecture = await page.locator('maze-trace').evaluate((player) => player.board);
  const options = { algorithm: 'dfs', start: 'j', mark: 'remove', reverse: true };
  const key = (await ofBoard(page, lecture, 'answer', options)).replaceAll(',', '');
  await identify(page, key);
  await button(page, 'Use this').last().click();
  await page.keyboard.press('End');
  await expect.poll(() => order(page)).toBe(key);
  await page.reload();
  await expect.poll(() => order(page)).toBe(key);
});

test('on a graph with no start, a key may begin anywhere', async ({ page }) => {
  await explore(page, 'ab ac bd ce');
  await identify(page, 'The key is c e a b and d');
  await expect(page.getByText('Read as: c, e, a, b, d')).toBeVisible();
  await button(page, 'Use this').first().click();
  await page.keyboard.press('End');
  await expect.poll(() => order(page)).toBe('c e a b d');
});

test("a program's output is followed to the step where it goes wrong", async ({ page }) => {
  await explore(page);
  await identify(page, 'Segmentation fault (core dumped)');
  await expect(page.locator('#identified')).toHaveText('The order names no node of the board.');
  await page.keyboard.press('Escape');

  await identify(page, [...'jgkehlamfbicd'].map((node) => `Visiting ${node}`).join('\n'));
  await expect(page.locator('#identified')).toContainText(/nearest is Breadth-first.*Right up to m.*Visiting/);
  await page.getByRole('button', { name: /where they part/ }).click();
  await expect.poll(() => order(page)).toBe('j g k e h l a m');
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => order(page)).toBe('j g k e h l a m b');
});

test('Share counts turns even where nodes are numbers, and says why a board does not suit', async ({ page }) => {
  await explore(page, '1 3\n1 4\n3 5\n4 6\n5 2');
  await share(page);
  await menu(page, 'Ask for').selectOption('path');
  await expect(page.locator('#review')).toContainText('needs a goal');
  await expect(page.getByLabel('Exercise link')).toBeHidden();
  await menu(page, 'Ask for').selectOption('list');
  await expect(page.getByLabel('Accept any order')).toBeHidden();
  await page.getByLabel('Your own wording').fill('Show <b>all</b> of L.');
  await expect(page.locator('#review')).toContainText('once 4 has');
  await expect(page.getByLabel('Exercise element code')).toHaveValue(/of L\./);
  const document = await downloaded(page);
  expect(JSON.parse(document).exercise.wording).toBe('Show <b>all</b> of L.');
  expect((await ofBoard(page, document, 'check', '5 6')).correct).toBe(true);
});

test("a question each keeps the lecturer's graph, and its seed", async ({ page }) => {
  await explore(page, GRAPH);
  await menu(page, 'Algorithm').selectOption('dijkstra');
  await share(page);
  await page.getByLabel('A question each').check();
  await expect(page.getByLabel('Exercise element code')).toHaveValue(/vary="labels"/);
  const document = await downloaded(page);
  const keys = await Promise.all([...'uvwxyz'].map((id) => ofBoard(page, document, 'answer', {}, id)));
  expect(new Set(keys).size).toBeGreaterThan(1);
  for (const key of keys) expect(key.match(/\w/g).sort().join('')).toBe('ABCDS');

  const link = await page.getByLabel('Exercise link').inputValue();
  await page.reload();
  await share(page);
  await page.getByLabel('A question each').check();
  await expect(page.getByLabel('Exercise link')).toHaveValue(link);
  await button(page, 'New seed').click();
  await expect(page.getByLabel('Exercise link')).not.toHaveValue(link);
  await menu(page, 'Each gets').selectOption('A generated directed graph');
  await expect(page.locator('#review')).toContainText('Your board is not used');

  // The document brings its own question and seed back.
  await page.keyboard.press('Escape');
  await paste(page, document);
  await button(page, 'Share').click();
  await expect(menu(page, 'Each gets')).toHaveValue('labels');
  await expect(page.getByLabel('Seed')).toHaveValue(String(JSON.parse(document).exercise.personal));
});

test('a better start and the wording stay with their board', async ({ page }) => {
  await explore(page);
  await share(page);
  const wording = page.getByLabel('Your own wording');
  await wording.fill('As in the lecture.');
  await button(page, 'Start from b').click();
  await button(page, 'Close').click();
  await button(page, 'Share').click();
  await expect(page.locator('#review')).toContainText('from b.');
  await button(page, 'Close').click();
  await paste(page, 'a - b\nb - c');
  await button(page, 'Share').click();
  await expect(wording).toHaveValue('');
  await expect(page.locator('#review')).toContainText('from a.');
  await button(page, 'Close').click();
  await page.goBack();
  await button(page, 'Share').click();
  await expect(wording).toHaveValue('As in the lecture.');
  await button(page, 'Use the board’s start').click();
  await expect(page.locator('#review')).toContainText('from j.');
});
