// The student's page, opened from a link.
import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { test } from './hosts.js';
import { button } from './site.js';

const sample = (name) => readFile(new URL(`../saved/${name}`, import.meta.url), 'utf8');
const SAVED = await sample('v1-teach-storage.json').then(JSON.parse);
/** Breadth-first search of GRAPH for 3 points, and recursive depth-first search of it for 1. */
const WEEK_3 = Object.values(SAVED.localStorage).find(({ assignment }) => assignment).assignment;
const fragmentOf = (assignment) => `#assignment=${gzipSync(JSON.stringify(assignment)).toString('base64url')}`;
const FRAGMENT = fragmentOf(WEEK_3);

const question = (page, number) => page.getByRole('region', { name: `Question ${number}` });
const answer = (page, number) => question(page, number).getByLabel('Your answer', { exact: true });
const idField = (page) => page.getByRole('textbox', { name: 'Your student id' });
const line = (page) => page.getByLabel('Your line');

async function begin(page, id) {
  await idField(page).fill(id);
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
  await begin(page, 'ada');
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
  const made = await line(page).inputValue();
  await button(page, 'Hand in').click();
  await expect(line(page)).toHaveValue(made);
  await button(question(page, 1), 'a').click();
  await expect(line(page)).toHaveCount(0);
  await expect(page.getByText('Something has changed')).toBeVisible();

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

  await button(page, 'Erase my answers from this computer').click();
  await button(page, 'Erase them').click();
  await expect(button(page, 'Show my questions')).toBeVisible();
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('stored answers open, and a damaged link is refused', async ({ page }) => {
  await store(page, `assignment.html${FRAGMENT}`, SAVED);
  await begin(page, 'Ada');
  await expect(answer(page, 1)).toHaveValue('a b c');
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(`assignment.html${FRAGMENT.slice(0, -9)}`);
  await expect(page.getByRole('alert').first()).toContainText('cut off or damaged');
});

test('whoever opens the link next in the same tab gets neither the last id nor its answers', async ({ page }) => {
  const link = `assignment.html${FRAGMENT}`;
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(link);
  await begin(page, 'ada');
  await answer(page, 1).fill('a b c');
  const afterAnotherPage = () => page.goto('about:blank').then(() => page.goto(link));
  for (const openAgain of [() => page.goto(link), () => page.reload(), afterAnotherPage]) {
    await openAgain();
    await expect(idField(page)).toHaveValue('');
    await expect(page.getByText('ada')).toHaveCount(0);
    await begin(page, 'bo');
    await expect(answer(page, 1)).toHaveValue('');
    await button(page, 'Change id').click();
    await begin(page, 'ada');
    await expect(answer(page, 1)).toHaveValue('a b c');
  }
});

test('Change id says what it leaves behind, and brings answers along only when told to', async ({ page }) => {
  const [fixed, other] = WEEK_3.questions;
  const personal = { ...other, document: { ...other.document, exercise: { personal: 5, vary: 'labels' } } };
  await page.goto(`assignment.html${fragmentOf({ ...WEEK_3, questions: [fixed, personal] })}`);
  await begin(page, 'adda');
  for (const number of [1, 2]) await answer(page, number).fill('a b');
  const changeTo = async (id, answers, prepare = () => {}) => {
    await button(page, 'Change id').click();
    await prepare();
    await begin(page, id);
    for (const [index, text] of answers.entries()) await expect(answer(page, index + 1)).toHaveValue(text);
  };
  await changeTo('bo', ['', ''], () => expect(page.getByText('Another id gets other boards')).toBeVisible());
  await changeTo('adda', ['a b', 'a b']);
  await changeTo('ada', ['a b', ''], () => page.getByLabel('I mistyped my id').check());
  await button(page, 'Change id').click();
  await button(page, 'Go back').click();
  await expect(answer(page, 1)).toHaveValue('a b');
});

test('it all works in a frame that allows only scripts', async ({ page, site, course }) => {
  const frame = page.frameLocator('iframe');
  const address = `${site.url}assignment.html${FRAGMENT}`;
  await page.goto(
    course.publish(`<iframe sandbox="allow-scripts" src="${address}" width="1000" height="700"></iframe>`),
  );
  await idField(frame).fill('ada');
  await idField(frame).press('Enter');
  await answer(frame, 1).pressSequentially('a b c');
  await expect(frame.getByText('This browser cannot store your answers')).toBeVisible();
  for (const id of ['bo', 'ada']) {
    await button(frame, 'Change id').click();
    await begin(frame, id);
  }
  await expect(answer(frame, 1)).toHaveValue('a b c');
  await button(frame, 'Hand in').click();
  await button(frame, 'Hand in anyway').click();
  await expect(line(frame)).toHaveValue(/^MT2\./);
  await button(frame, 'Erase my answers from this computer').click();
  await button(frame, 'Erase them').click();
  await begin(frame, 'ada');
  await expect(answer(frame, 1)).toHaveValue('');
});
