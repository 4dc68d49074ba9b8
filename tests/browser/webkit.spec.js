// The main flows in WebKit, the engine of Safari.
import { expect } from '@playwright/test';
import { BFS, figure, test as hosted } from './hosts.js';
import { hasWebKit, KEYS, withWebKit } from './webkit.js';

const test = hosted.extend({ webkit: [({ browserName: _ }, use) => withWebKit(use), { scope: 'worker' }] });
test.skip(!hasWebKit(), 'WebKitGTK and its WebDriver server are not installed');

const textOf = (webkit, selector) => expect.poll(() => webkit.read(selector, (element) => element.textContent));
const figureOf = (webkit, read) => expect.poll(() => webkit.read('maze-trace', read));

test('a figure is painted, fits its height, and steps by button and by key', async ({ webkit, site, course }) => {
  await webkit.goto(course.publish(site.script + figure('style="height: 450px"')));
  await webkit.click('[aria-label="Next step"]');
  await textOf(webkit, '.counter').toMatch(/^step 1 of/);
  await webkit.press(KEYS.End);
  await figureOf(webkit, (element) => element.snapshot.order.join(' ')).toBe(BFS);
  const isPainted = (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  expect(await webkit.read('canvas', isPainted)).toBe(true);
  expect(await webkit.read('.moves', (moves) => moves.getBoundingClientRect().bottom)).toBeLessThan(460);
});

test('a click draws a wall, and undo takes it away', async ({ webkit, site, course }) => {
  await webkit.goto(course.publish(`${site.script}<maze-trace editable><pre>S..\n...\n..G</pre></maze-trace>`));
  const middleRow = (element) => JSON.parse(element.document).board.cells[1];
  await webkit.click('canvas');
  await figureOf(webkit, middleRow).toBe('.X.');
  await webkit.press(KEYS.Control, 'z');
  await figureOf(webkit, middleRow).toBe('...');
});

test('a board is opened from text, and its link opens in a frame', async ({ webkit, site }) => {
  await webkit.goto(site.url);
  await webkit.click('.counter');
  await webkit.click('#open');
  expect(await webkit.read('dialog[open]', (dialog) => getComputedStyle(dialog).backgroundColor)).toMatch(/^rgb\(/);
  await webkit.type('#text', 'pq qr rs');
  await webkit.click('dialog[open] [type=submit]');
  const order = (element) => element.document && new mazetrace.Board(element.document).solve().order.join(' ');
  await figureOf(webkit, order).toBe('p q r s');
  await textOf(webkit, '#understood').toContain('4 nodes');
  await webkit.click('#share');
  const link = () => webkit.read('#link', (field) => field.value);
  await expect.poll(link).toContain('maze=');
  await webkit.goto(`${site.url}embed.html${new URL(await link()).hash}`);
  const orderAtEnd = (element) => Object.assign(element, { step: 99 }).snapshot?.order.join(' ');
  await figureOf(webkit, orderAtEnd).toBe('p q r s');
});

test('an exercise tells a wrong answer from a right one', async ({ webkit, site, course }) => {
  for (const [answer, tone] of Object.entries({ 'a d g': 'wrong', [BFS]: 'right' })) {
    await webkit.goto(course.publish(site.script + figure('', 'maze-exercise')));
    // The last answer is still there.
    await webkit.read('#answer', (field) => field.setRangeText('', 0, 99));
    await webkit.type('#answer', answer + KEYS.Enter);
    await expect.poll(() => webkit.read('.feedback', (feedback) => feedback.dataset.tone)).toBe(tone);
    expect(await webkit.read('#answer', (field) => [field.autocorrect, field.spellcheck])).not.toContain(true);
  }
});

test('a maze is hardened', async ({ webkit, site }) => {
  await webkit.goto(`${site.url}hard.html`);
  await textOf(webkit, '#bound').toBe('172');
  await webkit.click('#harden');
  await textOf(webkit, '#verdict').toBe('Provably hardest.');
});
