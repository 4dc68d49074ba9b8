import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { button, paste } from './site.js';

const tried = async (page) => Number((await page.locator('#tried').textContent()).replace(/\D/g, ''));
const PATIENCE = { timeout: 25_000 };

const EASY = `\
+---+---+---+
| S   G     |
+   +   +   +
|           |
+---+---+---+
`;

async function set(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press('Enter');
}

async function visit(page) {
  await page.goto('/hard.html');
  await expect(page.locator('#bound')).toHaveText('172');
}

async function hardenTo172(page) {
  await button(page, 'Harden').click();
  await expect(page.locator('#verdict')).toHaveText('Provably hardest.', PATIENCE);
  await expect(page.locator('#score')).toHaveText('172');
}

test('hardens 10×10 to 172 in a worker, and hands over the maze', async ({ page }) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await visit(page);
  // With the page's own hardener out of action, only the worker can do the work.
  await page.evaluate(() => {
    globalThis[Symbol.for('mazetrace.core')].Hardener.prototype.run = undefined;
  });
  await hardenTo172(page);
  expect(workers).toEqual([expect.stringMatching(/^blob:/)]);
  await expect(page.locator('#standings tr')).toHaveCount(8);
  await expect(page.locator('#standings [aria-current=true] td')).toHaveText(['', '172', '172']);
  await expect(page.getByRole('img', { name: /to 172 in \d+ mazes tried/ })).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const saved = await readFile(await download.path(), 'utf8');
  // The file remembers its search, so none is named here.
  const read = (source) => [new mazetrace.Board(source).solve().hardness, new mazetrace.Board(source).text];
  const [hardness, text] = await page.evaluate(read, saved);
  expect([hardness, JSON.parse(saved).options]).toEqual([172, { algorithm: 'astar' }]);

  await button(page, 'Breadth-first search').click();
  const player = page.locator('maze-trace');
  await expect(player.locator('.counter')).toContainText('step 0 of');
  expect(await player.evaluate((element) => [element.board, element.getAttribute('algorithm')])).toEqual([text, 'bfs']);
  await button(page, 'Close').click();
  await expect(player).toBeHidden();
});

test('answers its controls during a long run, and resumes where it stopped', async ({ page }) => {
  await visit(page);
  await set(page, 'Size', '60x60');
  await page.getByLabel('Against').selectOption('greedy');
  await button(page, 'Harden').click();
  await expect.poll(() => tried(page), PATIENCE).toBeGreaterThan(100);
  await button(page, 'Open').click();
  await button(page, 'Cancel').click();
  await button(page, 'Stop').click();
  await expect(page.locator('#verdict')).toContainText('short of the bound');
  const before = await tried(page);
  await expect(page.locator('#standings [aria-current=true] td').nth(1)).toHaveText(
    await page.locator('#score').textContent(),
  );
  expect(await tried(page)).toBe(before);

  await button(page, 'Resume').click();
  await expect.poll(() => tried(page), PATIENCE).not.toBe(before);
  expect(await tried(page)).toBeGreaterThan(before);
  await button(page, 'New maze').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.locator('#tried')).toBeEmpty();
});

test('works on the page where a policy forbids workers', async ({ page }) => {
  await page.route('**/hard.html', async (route) => {
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), 'content-security-policy': policy } });
  });
  const refusal = page.waitForEvent('console', (message) => /worker/i.test(message.text()));
  await visit(page);
  await hardenTo172(page);
  await refusal;
});

test("scores the user's walls as they draw, then lets the machine try", async ({ page }) => {
  await visit(page);
  await set(page, 'Size', '2x3');
  await set(page, 'Goal', '0,1');
  await button(page, 'Try it yourself').click();
  await button(page, 'Clear').click();
  await expect(page.locator('#score')).toHaveText('1');

  const { x, y, width, height } = await page.locator('#maze canvas').boundingBox();
  await page.getByRole('application').focus();
  expect((await page.locator('#maze .speech').boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  await page.mouse.move(x + width / 2 - 45, y + height / 2 - 45);
  await page.mouse.down();
  await expect(page.locator('#score')).toHaveText('3');
  await page.mouse.up();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.locator('#score')).toHaveText('1');
  await button(page, 'Redo').click();
  await button(page, 'Let the machine try').click();
  await expect(page.locator('#verdict')).toHaveText('Provably hardest. Yours scored 3.', PATIENCE);
});

test('refuses what cannot be hardened, and keeps the maze', async ({ page }) => {
  await visit(page);
  const score = await page.locator('#score').textContent();
  for (const [label, value, cause, sound] of [
    ['Size', '101', '100 × 100 cells, and this grid is 101 × 101', '10x10'],
    ['Goal', '10,10', 'not on the board', '5,5'],
    ['Goal', '0,0', 'different cells', '5,5'],
    ['Seed', 'many', 'whole number', '1'],
  ]) {
    await set(page, label, value);
    await expect(page.locator('#refusal')).toContainText(cause);
    await expect(page.locator('#score')).toHaveText(score);
    await set(page, label, sound);
    await expect(page.locator('#refusal')).toBeEmpty();
  }

  await button(page, 'Open').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').fill('S.X\n..G');
  await button(dialog, 'Open').click();
  await expect(dialog.getByRole('alert')).toContainText('needs a labyrinth');
  await dialog
    .locator('[type=file]')
    .setInputFiles({ name: 'easy.txt', mimeType: 'text/plain', buffer: Buffer.from(EASY) });
  await expect(page.getByLabel('Size')).toHaveValue('2x3');
  await expect(page.getByLabel('Goal', { exact: true })).toHaveValue('0,1');
});

const shown = (page) =>
  Promise.all([
    page.locator('#standings').textContent(),
    ...['Against', 'Size', 'Start', 'Goal'].map((label) => page.getByLabel(label).first().inputValue()),
  ]);

test('a drawn or hardened maze outlives a reload, and a tab that only looks', async ({ page, context }) => {
  await visit(page);
  const idle = await context.newPage();
  await visit(idle);
  await page.getByLabel('Against').selectOption('dfs');
  await button(page, 'Try it yourself').click();
  await button(page, 'Clear').click();
  const drawn = await shown(page);
  await page.reload();
  await expect.poll(() => shown(page)).toEqual(drawn);

  await button(page, 'Let the machine try').click();
  await expect(page.locator('#verdict')).toContainText('Provably hardest.', PATIENCE);
  const hardened = await shown(page);
  await page.reload();
  await expect.poll(() => shown(page)).toEqual(hardened);
  await button(idle, 'New maze').click();
  await idle.reload();
  const later = await context.newPage();
  await later.goto('/hard.html');
  await expect.poll(() => shown(later)).toEqual(hardened);
});

test('what was stored in version 1 opens, and what is damaged is passed over', async ({ page }) => {
  const sample = await readFile(new URL('../saved/v1-hard.json', import.meta.url), 'utf8');
  await visit(page);
  const reopen = async (value) => {
    await page.goto('/favicon.svg');
    await page.evaluate((value) => sessionStorage.setItem('mazetrace.1.hard', value), value);
    await page.goto('/hard.html');
  };
  await reopen(sample);
  await expect.poll(async () => (await shown(page)).slice(1)).toEqual(['dijkstra', '2x3', '0,0', '0,1']);
  for (const damaged of ['{', '{"document":"?","seed":"many"}']) {
    await reopen(damaged);
    await expect(page.locator('#bound')).toHaveText('172');
  }
});

test('a late click on Stop keeps the result', async ({ page }) => {
  await visit(page);
  await hardenTo172(page);
  await page.locator('#harden').click({ force: true });
  await expect(page.locator('#score')).toHaveText('172');
  await expect(page.getByLabel('Seed')).toHaveValue('1');
  await button(page, 'Harden another').click();
  await expect(page.getByLabel('Seed')).not.toHaveValue('1');
  await expect(page.locator('#verdict')).toHaveText('Provably hardest.', PATIENCE);
});

test('a link or a file brings back the maze and its search', async ({ page, browser }) => {
  await visit(page);
  await paste(page, EASY);
  await page.getByLabel('Against').selectOption('greedy');
  const original = await shown(page);
  await button(page, 'Copy link').click();
  await expect(page).toHaveURL(/maze=/);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const saved = await readFile(await download.path(), 'utf8');

  const other = await browser.newPage();
  await other.goto(page.url());
  await expect.poll(() => shown(other)).toEqual(original);
  await other.getByLabel('Against').selectOption('bfs');
  await expect(other).not.toHaveURL(/maze=/);
  await paste(other, JSON.stringify({ ...JSON.parse(saved), options: { algorithm: 'greedy', ties: 'deep' } }));
  await expect.poll(() => shown(other)).toEqual(original);
  await expect(other.locator('#remark')).toContainText('leaves out: ties deep');
  await other.close();
});

test('Watch the search shows the search that was scored, whatever was changed there before', async ({ page }) => {
  await visit(page);
  await hardenTo172(page);
  const player = page.locator('maze-trace');
  const hardness = () => player.evaluate(({ document }) => document && new mazetrace.Board(document).solve().hardness);
  await button(page, 'Watch the search').click();
  await expect.poll(hardness).toBe(172);
  await player.locator('summary').first().click();
  await player.getByLabel('Ties').selectOption('deep');
  await player.getByLabel('Goal', { exact: true }).fill('0,1');
  await page.keyboard.press('Enter');
  await expect.poll(hardness).not.toBe(172);
  await page.keyboard.press('Tab');
  await button(page, 'Close').click();
  await button(page, 'Watch the search').click();
  await expect.poll(hardness).toBe(172);
});

test('a hardened maze is kept in My mazes, and an outdated score says what it is for', async ({ page }) => {
  await visit(page);
  await hardenTo172(page);
  await set(page, 'Seed', '2');
  await button(page, 'Try it yourself').click();
  await button(page, 'Clear').click();
  await set(page, 'Seed', 'many');
  await page.getByLabel('Against').selectOption('dfs');
  await expect(page.locator('#verdict')).toContainText('The last score, against A*');
  await button(page, 'New maze').click();
  await page.goto('/');
  await button(page, 'My mazes').click();
  await expect(page.locator('#mazes-dialog .name b')).toHaveText([/^My maze for A\*/, /^Hard maze for A\*/]);
});
