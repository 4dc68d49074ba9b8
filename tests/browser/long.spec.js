// Searches that take longer than one slice. The clock here runs fast, so that even a short one does.
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { drag } from './drawing.js';
import { figure, test } from './hosts.js';
import { button } from './site.js';

const WALLED_OFF = 'S...X.\n....XG\n....X.';
const LOST_WALK = 'algorithm="random-walk" seed="1" view="maze"';

/** Later slices run only after `release()`. */
function governSlices() {
  let now = 0;
  Date.now = () => (now += 50);
  const { postMessage } = MessagePort.prototype;
  let held = [];
  MessagePort.prototype.postMessage = function (message) {
    const post = () => postMessage.call(this, message);
    held ? held.push(post) : post();
  };
  globalThis.release = () => {
    for (const post of held) post();
    held = null;
  };
}

async function open(page, openFile, attributes) {
  await page.addInitScript(governSlices);
  await openFile(`<script src="mazetrace.js"></script><maze-trace ${attributes}>${WALLED_OFF}</maze-trace>${figure()}`);
  const player = page.locator('maze-trace').first();
  await expect(button(player, 'Cancel')).toBeVisible();
  await player.evaluate((player) => void player.ready.then(() => Reflect.set(globalThis, 'readyAt', player.lastStep)));
  return player;
}

const readyAt = (page) => page.evaluate(() => globalThis.readyAt);

test('a long search can be cancelled and run again, and nothing moves', async ({ page, openFile }) => {
  const player = await open(page, openFile, LOST_WALK);
  const box = await player.locator('.board').boundingBox();
  await expect(player.getByRole('progressbar')).toBeVisible();
  expect([await readyAt(page), await player.evaluate(({ snapshot }) => snapshot)]).toEqual([undefined, null]);

  await button(player, 'Cancel').press('Enter');
  await expect(player.locator('.progress [role=status]')).toHaveText('The search was stopped.');
  expect(await readyAt(page)).toBe(0);

  await page.keyboard.press('Enter');
  const shown = await player.evaluate(async (player) => {
    player.step = 7;
    release();
    await player.ready;
    return [player.step, player.lastStep, player.matches(':focus-within')];
  });
  expect(shown).toEqual([7, 10_000_000, true]);
  await expect(player.locator('.progress')).toBeHidden();
  expect(await player.locator('.board').boundingBox()).toEqual(box);
});

const CHANGES = {
  'a stroke': (player) => drag(player, [[4.5, 1.5]], { size: [3, 6] }),
  'an option': (player) => player.evaluate((player) => player.setAttribute('algorithm', 'bfs')),
  removal: (player) => player.evaluate((player) => player.remove()),
};
for (const [name, change] of Object.entries(CHANGES)) {
  test(`${name} drops a long search, and \`ready\` settles`, async ({ page, openFile }) => {
    const player = await open(page, openFile, `${LOST_WALK} editable`);
    const handle = await player.elementHandle();
    await change(player);
    await expect.poll(() => readyAt(page)).toBeLessThan(1000);
    const lastStep = await handle.evaluate(({ lastStep }) => lastStep);
    expect(lastStep > 0).toBe(name !== 'removal');
    // A slice that was due would now show its progress.
    await page.evaluate(() => release());
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    expect(await handle.evaluate(({ lastStep }) => lastStep)).toBe(lastStep);
  });
}

test('the step that was asked for outlasts Cancel, and a picture waits for it', async ({ page, openFile }) => {
  const player = await open(page, openFile, `${LOST_WALK} step="500"`);
  await button(player, 'Cancel').click();
  await button(player, 'Run again').click();
  const [step, picture] = await player.evaluate(async (player) => {
    release();
    await player.ready;
    const { step } = player;
    player.setAttribute('seed', '2');
    player.step = 300;
    return [step, await (await player.picture('svg')).text()];
  });
  expect(step).toBe(500);
  expect(picture).toContain('step 300 of');
});

test('a walk by hand goes on when a long search ends', async ({ page, openFile }) => {
  const player = await open(page, openFile, LOST_WALK);
  await player.evaluate((player) => player.setAttribute('walk', ''));
  await button(player, 'Right').click();
  await page.evaluate(() => release());
  await expect.poll(() => readyAt(page)).toBe(10_000_000);
  await expect(player.getByText('after 1 move')).toBeVisible();
});

test('Explore saves what is drawn while a long search is opening', async ({ page }) => {
  await page.addInitScript(governSlices);
  const board = { start: '0,0', goals: ['1,5'], cells: ['....X.', '....X.', '....X.'] };
  const document = JSON.stringify({ mazetrace: 1, options: { algorithm: 'random-walk', seed: '1' }, board });
  await page.goto(`/#view=maze&maze=${gzipSync(document).toString('base64url')}`);
  await expect(button(page, 'Cancel')).toBeVisible();
  await button(page, 'Draw').click();
  await drag(page.locator('maze-trace'), [[4.5, 1.5]], { size: [3, 6] });
  const stored = () => Object.values(localStorage).map((value) => JSON.parse(value).document.board.cells[1]);
  await expect.poll(() => page.evaluate(stored)).toEqual(['......']);
});

test('a server that never answers does not hold up the next board', async ({ page, site }) => {
  await page.route('**/slow.txt', () => {});
  const asked = page.waitForRequest('**/slow.txt');
  await page.goto(site.publish(`${site.script}<maze-trace src="slow.txt"></maze-trace>`));
  await asked;
  const list = await page.locator('maze-trace').evaluate(async (player) => {
    player.board = 'xy yz';
    await player.ready;
    return player.snapshot.list;
  });
  expect(list).toEqual(['x']);
});
