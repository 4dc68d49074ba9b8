// What the tests of <maze-exercise> share.
import { button } from './site.js';
import { script } from './support.js';

const LECTURE = 'XXXXXX\nX....X\nX.X.XX\nX..X.X\nX....X\nXXXXXX';

export const field = (page) => page.getByRole('textbox', { name: 'Your answer' });
export const feedback = (page) => page.locator('maze-exercise .feedback');
export const heard = (page) => page.evaluate(() => window.heard);

export async function embed(page, attributes, board = LECTURE) {
  await page.setContent(`<maze-exercise ${attributes}><pre>${board}</pre></maze-exercise>`);
  await page.addScriptTag({ path: script });
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener('maze-answer', ({ detail }) => window.heard.push(detail));
    return document.querySelector('maze-exercise').ready;
  });
}

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** The lecture's maze is four cells square inside its border, in the middle of the canvas. */
export async function clickCell(page, row, col) {
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  const cell = Math.min(width, height) / 4.3;
  await page.mouse.click(x + width / 2 + (col - 2.5) * cell, y + height / 2 + (row - 2.5) * cell);
}
