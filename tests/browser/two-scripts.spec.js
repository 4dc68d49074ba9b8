// mazetrace-player.js, alone and beside mazetrace.js.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { expectLive, figure, requestsOf, test } from './hosts.js';
import { button } from './site.js';

const PLAYER = '<script src="mazetrace-player.js"></script>';
const FULL = '<script src="mazetrace.js"></script>';
const DOT = '<maze-trace id="dot" start="a">digraph { a -> b; a -> c }</maze-trace>';
const ADVICE = /use mazetrace\.js in place of mazetrace-player\.js/;
const saved = (name) => readFileSync(new URL(`../saved/${name}`, import.meta.url), 'utf8');

/** For each board, the last snapshot of its search and its document. */
const searches = (page, boards) =>
  page.evaluate(async (boards) => {
    const seen = [];
    for (const board of boards) {
      const element = Object.assign(document.createElement('maze-trace'), { board, step: Infinity });
      await document.body.appendChild(element).ready;
      seen.push([element.snapshot, element.document]);
    }
    return seen;
  }, boards);

test('the player shows documents and its own text just as the full script does', async ({ page, openFile }) => {
  const boards = [
    saved('v1-blocks.json'),
    'S . . X\n. X . .\n. . . G',
    '+---+---+\n| S   G |\n+---+---+',
    '\n  Évry -> Faro 2\n  Évry -> Arad 0.5\n  Évry -> Eze 1\n  start=Évry\n',
    'ab ac bd cd',
  ];
  await openFile(FULL);
  const expected = await searches(page, boards);
  expect(expected[3][0].order).toEqual(['Évry', 'Arad', 'Eze', 'Faro']);
  await openFile(PLAYER + figure('controls'));
  await expectLive(page);
  await expect(button(page, 'Draw')).toBeHidden();
  expect(await searches(page, boards)).toEqual(expected);
});

test('it names the other script for all that it lacks, until that script comes', async ({ page, openFile }) => {
  const lacking = [DOT, '<maze-trace directed>ab bc cd</maze-trace>', figure('editable'), figure('walk')];
  await openFile(
    `${PLAYER}${figure('id="plain" algorithm="random-walk"')}${lacking.join('')}${figure('', 'maze-exercise')}`,
  );
  const allSettled = () =>
    page.evaluate(() => Promise.allSettled([...document.querySelectorAll('maze-trace')].map(({ ready }) => ready)));
  await allSettled();
  await expect(page.getByRole('alert').filter({ hasText: ADVICE })).toHaveCount(5);
  const plain = () => page.locator('#plain').evaluate(({ step, document }) => [step, document]);
  await button(page.locator('#plain'), 'Next step').click();
  const before = await plain();

  await page.addScriptTag({ url: 'mazetrace.js' });
  expect((await allSettled()).filter(({ status }) => status !== 'fulfilled')).toEqual([]);
  await expect(page.getByText(ADVICE)).toHaveCount(0);
  expect(await plain()).toEqual(before);
  await expect(page.locator('[editable]').getByRole('button', { name: 'Undo' })).toBeVisible();
});

for (const [order, scripts] of Object.entries({ first: [PLAYER, FULL], last: [FULL, PLAYER] })) {
  test(`with the player ${order} of the two, an element can do everything`, async ({ page, site }) => {
    const [one, other] = scripts.map((tag) => tag.replace('src="', `src="${site.url}`));
    const early = `<maze-trace id="early"></maze-trace><script>
      Object.assign(early, { board: 'graph { a -- b -- c }', step: 2 });
      var shown = early.ready.then(() => [early.step, early.snapshot.order]);
    </script>`;
    // The later script is slow, so the player has time to find that it lacks something.
    await page.route('**/mazetrace.js', (route) => setTimeout(() => route.continue(), 1000));
    const later = other.replace('src', 'async src');
    await page.goto(site.publish(one + figure('controls') + early + DOT + figure('', 'maze-exercise') + later));
    expect(await page.evaluate(() => shown)).toEqual([2, ['a']]);
    await page.evaluate(() => Promise.all([dot.ready, document.querySelector('maze-exercise').ready]));
    await expect(page.getByText(ADVICE)).toHaveCount(0);
    await expect(button(page, 'Draw')).toBeVisible();
    await expectLive(page);
  });
}

test('an iframe fetches the full script only if it needs it', async ({ page, site }) => {
  const requests = requestsOf(page);
  const scripts = () => requests.map((url) => url.slice(site.url.length)).filter((name) => /^mazetrace/.test(name));
  const maze = gzipSync(saved('v1-blocks.json')).toString('base64url');
  await page.goto(`${site.url}embed.html#step=0&maze=${maze}`);
  await expectLive(page);
  expect(scripts()).toEqual(['mazetrace-player.js']);
  await page.goto(`${site.url}embed.html#step=0&editable=&maze=${maze}`);
  await expect(button(page, 'Undo')).toBeVisible();
  expect(scripts()).toEqual(['mazetrace-player.js', 'mazetrace.js']);
});
