// The student's page, opened from a link.
import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { button } from './site.js';

const sample = (name) => readFile(new URL(`../saved/${name}`, import.meta.url), 'utf8');
const SAVED = await sample('v1-teach-storage.json').then(JSON.parse);
/** Breadth-first search of GRAPH for 3 points, and recursive depth-first search of it for 1. */
const WEEK_3 = Object.values(SAVED.localStorage).find(({ assignment }) => assignment).assignment;
const FRAGMENT = `#assignment=${gzipSync(JSON.stringify(WEEK_3)).toString('base64url')}`;

const question = (page, number) => page.getByRole('region', { name: `Question ${number}` });
const answer = (page, number) => question(page, number).getByLabel('Your answer', { exact: true });
const line = (page) => page.getByLabel('Your line');

async function begin(page, id) {
  await page.getByRole('textbox', { name: 'Your student id' }).fill(id);
  await button(page, 'Show my questions').click();
  await expect(question(page, 1)).toBeVisible();
}

async function store(page, address, saved) {
  await page.goto(address);
  await page.evaluate((places) => {
    for (const [place, items] of Object.entries(places)) {
      for (const [key, value] of Object.entries(items)) {
        window[place].setItem(key, typeof value === 'string' ? value : JSON.stringify(value));
      }
    }
  }, saved);
  await page.reload();
}

test('a student is warned before handing in, and a line on show is never stale', async ({ page }) => {
  await page.goto(`assignment.html${FRAGMENT}`);
  await begin(page, 'ada');
  await expect(page.getByRole('link')).toHaveCount(0);
  await answer(page, 2).fill('a b zebra');
  await page.reload();
  await expect(answer(page, 2)).toHaveValue('a b zebra');
  await expect(page.getByText('1 of 2 answered')).toBeVisible();
  await button(page, 'Hand in').click();
  await expect(page.getByRole('region', { name: 'Hand in' }).getByRole('listitem')).toHaveText([
    /no answer/,
    /no node 'zebra'/,
  ]);
  await expect(line(page)).toBeHidden();

  await button(page, 'Hand in anyway').click();
  await expect(line(page)).toHaveValue(/^MT2\./);
  await button(question(page, 1), 'a').click();
  await expect(line(page)).toHaveValue('');

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('answers outlast the tab only if the student asks, and can be erased', async ({ page, context }) => {
  async function inNewTab(expected) {
    const tab = await context.newPage();
    await tab.goto(page.url());
    await begin(tab, 'ADA');
    await expect(answer(tab, 1)).toHaveValue(expected);
    await tab.close();
  }
  await page.goto(`assignment.html${FRAGMENT}`);
  await begin(page, 'ada');
  await answer(page, 1).pressSequentially('a b');
  await inNewTab('');
  const [warning] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  await warning.dismiss();
  await page.getByLabel('This computer is mine').check();
  await inNewTab('a b');

  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Erase my answers from this computer').click();
  await expect(button(page, 'Show my questions')).toBeVisible();
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('stored answers open, and a damaged link is refused', async ({ page }) => {
  await store(page, `assignment.html${FRAGMENT}`, SAVED);
  await expect(answer(page, 1)).toHaveValue('a b c');
  await page.goto(`assignment.html${FRAGMENT.slice(0, -9)}`);
  await expect(page.getByRole('alert').first()).toContainText('cut off or damaged');
});
