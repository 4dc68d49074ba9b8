// A figure in a fixed height, in an iframe and in a slide deck.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { figure, test } from './hosts.js';
import { button } from './site.js';
import { root } from './support.js';

const SCRIPT = '<script src="mazetrace.js" defer></script>';
const allReady = (page) =>
  page.locator('maze-trace, maze-exercise').evaluateAll((elements) => Promise.all(elements.map(({ ready }) => ready)));

/** Runs in the page. Names each part that sticks out of the element, lies over another, or is too small to use. */
function faultsOf(element) {
  const box = (part) => part.getBoundingClientRect();
  const selector = '.toolbar, .lane-heading, .narration, .board, .key, .list, .code, .log, .moves, .timeline';
  const parts = [...element.shadowRoot.querySelectorAll(selector)].filter((part) => box(part).height > 1);
  const overlap = (one, other) =>
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2 &&
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2;
  return parts.flatMap((part, index) => [
    ...(box(part).bottom > box(element).bottom + 1 ? [`${part.className} sticks out`] : []),
    ...(part.matches('.board') && box(part).height < 130 ? [`the board is ${box(part).height} px`] : []),
    ...(part.matches('.card') && part.scrollHeight > part.clientHeight + 2 ? [`${part.className} overflows`] : []),
    ...parts
      .slice(index + 1)
      .filter((other) => overlap(box(part), box(other)))
      .map((other) => `${part.className} overlaps ${other.className}`),
  ]);
}

const expectSound = (element, message) => expect.poll(() => element.evaluate(faultsOf), { message }).toEqual([]);

const WIDE_AND_NARROW = ['DejaVu Sans, Verdana', 'Liberation Sans Narrow, DejaVu Sans Condensed, Arial Narrow'];

test('a figure fits a fixed height in any font, at its first step and its last', async ({ page, openFile }) => {
  const cases = [
    ...['', 'algorithm=astar', 'algorithm=recursive-dfs controls'].flatMap((attributes) =>
      ['960x500', '1200x660', '800x380', '640x560', '360x660'].map((size) => [attributes, size]),
    ),
    ...['compare', 'algorithm=astar compare controls'].flatMap((attributes) =>
      ['960x600', '1200x600', '700x660'].map((size) => [attributes, size]),
    ),
  ].flatMap((each) => WIDE_AND_NARROW.map((font) => [...each, font]));
  const sized = ([attributes, size, font]) =>
    figure(`${attributes} style="width: ${size.replace('x', 'px; height: ')}px; --maze-font: ${font}"`);
  await openFile(SCRIPT);
  const element = page.locator('maze-trace');
  for (const each of cases) {
    await page.evaluate((html) => {
      document.body.innerHTML = html;
      return document.body.firstChild.ready;
    }, sized(each));
    await expectSound(element, each.join(' '));
    await element.evaluate((player) => Reflect.set(player, 'step', Infinity));
    await expectSound(element, `${each.join(' ')}, at the end`);
  }
});

test('a row with almost the room for one more chip keeps to its line', async ({ page, openFile }) => {
  await openFile(SCRIPT + figure('algorithm=astar step=30 style="width: 1200px"'));
  await page.locator('.order').evaluate((row) => {
    const slot = row.querySelector('.slot').getBoundingClientRect();
    row.style.flex = `0 0 ${6 * slot.width - 0.1}px`;
  });
  await expect(page.locator('.order li')).toHaveCount(5);
  await expectSound(page.locator('maze-trace'));
});

test('panels that gave way come back with the room, and a tiny frame scrolls', async ({ page, openFile }) => {
  await openFile(SCRIPT + figure('step=9 style="height: 300px"'));
  const resize = (height) => page.locator('maze-trace').evaluate(({ style }, to) => (style.height = to), height);
  await expect(page.locator('.list')).toBeVisible();
  await expect(page.locator('.log')).toBeHidden();
  await resize('150px');
  await expect(page.locator('.scrolling')).toBeVisible();
  await expect(button(page, 'Play')).toBeInViewport({ ratio: 1 });
  await resize('');
  await expect(page.locator('.log [aria-current=step]')).toHaveAttribute('data-step', '9');
  await expect(page.locator('.player')).toHaveCSS('font-size', '16px');
});

test('a frame shows its buttons at any height, and asks for the height that it wants', async ({
  page,
  site,
  course,
}) => {
  const saved = { mazetrace: 1, options: { algorithm: 'astar' }, board: { goals: ['1,2'], cells: ['...', '.X.'] } };
  const address = `${site.url}embed.html#step=3&maze=${gzipSync(JSON.stringify(saved)).toString('base64url')}`;
  const listen =
    "addEventListener('message', ({ data }) => data.subject === 'lti.frameResize' && (told = data.height))";
  await page.goto(course.publish(`<script>told = 0; ${listen}</script><iframe src="${address}" style="border: 0">`));
  const frame = page.frameLocator('iframe');
  const resize = (width, height) =>
    page.locator('iframe').evaluate((element, size) => Object.assign(element, size), { width, height });
  for (const [width, height] of [
    [360, 660],
    [800, 400],
    [1000, 500],
  ]) {
    await resize(width, height);
    await expect(button(frame, 'Play')).toBeInViewport({ ratio: 1 });
    await expectSound(frame.locator('maze-trace'));
    await expect.poll(() => page.evaluate(() => told)).toBeGreaterThan(height);
  }
  await expect(async () => {
    await resize(1000, await page.evaluate(() => told));
    await expect(frame.locator('.player')).not.toHaveClass(/short/, { timeout: 500 });
  }).toPass();
  const wanted = await page.evaluate(() => told);
  await resize(1000, wanted + 100);
  await expect(frame.locator('maze-trace')).toHaveCSS('height', `${wanted + 100}px`);
  expect(await page.evaluate(() => told)).toBe(wanted);
});

async function openDeck({ page, openFile }, info, figures, query = '') {
  cpSync(join(root, 'node_modules/reveal.js/dist'), info.outputPath('reveal'), { recursive: true });
  const slides = figures.map((html) => `<section><h2>A search</h2><div>${html}</div></section>`).join('');
  await openFile(`<link rel="stylesheet" href="reveal/reveal.css"><link rel="stylesheet" href="reveal/theme/white.css">
    ${SCRIPT}<div class="reveal"><div class="slides">${slides}</div></div>
    <script src="reveal/reveal.js"></script><script>Reveal.initialize({ transition: 'none' })</script>`);
  if (query) await page.goto(page.url() + query);
  await page.waitForFunction(() => Reveal.isReady());
}

const FIGURES = ['', 'compare', 'algorithm=astar', 'controls', 'step=9'].map((attributes) => figure(attributes));

test('a figure or an exercise with no height of its own stays on its slide', async ({ page, openFile }, info) => {
  const figures = [...FIGURES, figure('', 'maze-exercise')];
  await openDeck({ page, openFile }, info, figures);
  for (const index of figures.keys()) {
    await page.evaluate((index) => Reveal.slide(index), index);
    const element = page.locator('.present :is(maze-trace, maze-exercise)');
    await expect(element.locator('canvas').first()).toBeVisible();
    await expect(page.locator('.present h2')).toBeInViewport({ ratio: 1 });
    await expect(element).toBeInViewport({ ratio: 1 });
    if (index < FIGURES.length) await expectSound(element);
  }
});

test('a clicker steps through a figure and then leaves it, either way', async ({ page, openFile }, info) => {
  await openDeck({ page, openFile }, info, ['', figure(), '']);
  const place = () => page.evaluate(() => [Reveal.getIndices().h, document.querySelector('maze-trace').step]);
  const enter = async () => {
    await page.evaluate(() => Reveal.slide(1));
    await page.locator('.board').click();
  };
  await enter();
  await page.keyboard.press('PageUp');
  await expect.poll(place).toEqual([0, 0]);
  await enter();
  await page.keyboard.press('PageDown');
  expect((await place())[0]).toBe(1);
  await page.keyboard.press('End');
  const [, last] = await place();
  await page.keyboard.press('PageDown');
  await expect.poll(place).toEqual([2, last]);
  await expect(page.locator('maze-trace')).not.toBeFocused();
  await page.keyboard.press('PageUp');
  await expect.poll(place).toEqual([1, last]);
});

for (const query of ['', '?print-pdf']) {
  test(`every slide's board is printed ${query}`, async ({ page, openFile }, info) => {
    // Added before the script's own listeners, so it sees each figure as it was printed.
    await page.addInitScript(() => {
      const isPrinted = (element) => {
        const canvas = element.shadowRoot.querySelector('canvas');
        const sheet = element.closest('.pdf-page');
        const section = element.closest('section');
        if (!canvas?.width || (sheet && section.offsetTop + section.offsetHeight > sheet.offsetHeight)) return false;
        return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
      };
      addEventListener('afterprint', () => {
        window.printed = [...document.querySelectorAll('maze-trace')].map(isPrinted);
      });
    });
    await openDeck({ page, openFile }, info, FIGURES, query);
    await expect(page.locator('canvas').first()).toBeVisible();
    await expect(page.locator('.pdf-page')).toHaveCount(query ? FIGURES.length : 0);
    await page.pdf({ preferCSSPageSize: true });
    expect(await page.evaluate(() => printed)).toEqual(FIGURES.map(() => true));
  });
}

test('a figure that has the room keeps its size of type', async ({ page, openFile }) => {
  await openFile(SCRIPT + figure('compare controls style="height: 700px"') + figure('style="height: 700px"'));
  await allReady(page);
  for (const player of await page.locator('.player').all()) await expect(player).toHaveCSS('font-size', '16px');
});
