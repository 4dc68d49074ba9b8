// What a lecturer needs in the room: frames on slides, comparisons on a projector, and their own pseudocode.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { downloaded, player, visit } from './exploring.js';
import { figure, test } from './hosts.js';
import { button } from './site.js';
import { root } from './support.js';

const SCRIPT = '<script src="mazetrace-player.js" defer></script>';
const algorithmMenu = (page) => page.getByLabel('Algorithm', { exact: true });
const goToEnd = (page) => player(page).evaluate((element) => Reflect.set(element, 'step', Infinity));

test("Share's iframe and web page fit a slide, and give a clicker back", async ({ page, openFile, site }, info) => {
  await visit(page, site.url);
  const webPage = site.publish(String((await downloaded(page, 'Web page')).bytes));
  await button(page, 'Share').click();
  await page.getByText('Embed it', { exact: true }).click();
  const code = page.getByLabel('Iframe code', { exact: true });
  await expect(code).toHaveValue(/iframe/);
  cpSync(join(root, 'node_modules/reveal.js/dist'), info.outputPath('reveal'), { recursive: true });
  for (const iframe of [await code.inputValue(), `<iframe class="r-stretch" src="${webPage}"></iframe>`]) {
    await openFile(`<link rel="stylesheet" href="reveal/reveal.css"><link rel="stylesheet" href="reveal/theme/white.css">
      <div class="reveal"><div class="slides"><section><h2>A search</h2>${iframe}</section><section>Next</section></div></div>
      <script src="reveal/reveal.js"></script><script>Reveal.initialize({ transition: 'none' })</script>`);
    const frame = page.frameLocator('iframe');
    const slide = () => page.evaluate(() => Reveal.getIndices().h);
    await expect(button(frame, 'Play')).toBeInViewport({ ratio: 1 });
    await frame.locator('.board').click();
    await page.keyboard.press('PageDown');
    await expect(frame.locator('.counter')).toHaveText('step 3 of 39');
    expect(await slide()).toBe(0);
    await page.keyboard.press('End');
    await page.keyboard.press('PageDown');
    await expect.poll(slide).toBe(1);
    await expect(page.locator('iframe')).not.toBeFocused();
    await page.keyboard.press('PageUp');
    await expect.poll(slide).toBe(0);
  }
});

test("a comparison's table has several rows on a projector, under whole headings", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await visit(page);
  await button(page, 'Compare').click();
  await page.getByRole('tab', { name: 'Table' }).first().click();
  await goToEnd(page);
  const table = page.locator('.turns').first();
  await expect(table.locator('tbody tr').nth(-5)).toBeInViewport({ ratio: 0.9 });
  const linesIn = (heading) => {
    const range = new Range();
    range.selectNodeContents(heading);
    return range.getClientRects().length;
  };
  expect(await table.getByText('removed').evaluate(linesIn)).toBe(1);
});

test('the first difference shows both nodes, though one search is slower to take its own', async ({
  page,
  openFile,
}) => {
  await openFile(
    `${SCRIPT}<maze-trace start="a" compare="algorithm=recursive-dfs"><pre>ab ac bd de</pre></maze-trace>`,
  );
  await button(page, 'Go to first difference').click();
  await expect(page.locator('.order .chip')).toHaveText([...'abc', ...'abd']);
});

test('an option with no use goes with the choice of an algorithm, or can be cleared', async ({ page, openFile }) => {
  await openFile(SCRIPT + figure('controls algorithm=astar ties=lifo reopen reverse limit=2'));
  await button(page, 'Clear unused options').click();
  await expect(page.locator('.notes')).toBeEmpty();
  await expect(player(page)).toHaveAttribute('ties', 'lifo');
  await algorithmMenu(page).selectOption('bfs');
  await expect(page.locator('.notes')).toBeEmpty();
  expect(await player(page).evaluate((element) => element.getAttributeNames())).toEqual([
    'controls',
    'algorithm',
    'reverse',
  ]);
});

test("Romania's order is whole, and a phone has its queue and Draw on the first screen", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await visit(page);
  await page.locator('#examples').selectOption('Romania');
  await goToEnd(page);
  await expect(page.locator('.order .chip')).toHaveCount(6);
  await page.setViewportSize({ width: 360, height: 740 });
  await player(page).evaluate((element) => Reflect.set(element, 'step', 12));
  await expect(button(page, 'Draw')).toBeInViewport({ ratio: 1 });
  await expect(async () => {
    const [queue, moves] = await Promise.all(['.hero', '.moves'].map((part) => page.locator(part).boundingBox()));
    expect(queue.y + queue.height).toBeLessThan(moves.y + 1);
  }).toPass({ timeout: 15_000 });
});

test("the manual's own pseudocode is shown for its own search, as text, if it fits", async ({ page, openFile }) => {
  const manual = readFileSync(join(root, 'docs/embedding.md'), 'utf8');
  const [, html] = manual.match(/## Your own pseudocode.*?```html(.*?)```/s);
  await openFile(html.replace('<maze-trace', '<maze-trace controls step="1"'));
  await expect(page.locator('.code [aria-current=step]')).toHaveText('u := Dequeue(Q)');
  await algorithmMenu(page).selectOption('dfs');
  await expect(page.locator('.code')).toContainText('remove the top of L');
  await algorithmMenu(page).selectOption('bfs');
  await expect(page.locator('.code')).toContainText('Dequeue');
  const write = (text) => page.locator('[slot=code]').evaluate((pre, to) => Reflect.set(pre, 'textContent', to), text);
  await write('one\ntwo');
  await expect(page.locator('.code [role=alert]')).toContainText('needs 6 lines of pseudocode, but the page gives 2');
  await write('<b>x</b>\n'.repeat(6));
  await expect(page.locator('.code li')).toHaveText(Array(6).fill('<b>x</b>'));
});
