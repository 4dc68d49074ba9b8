// Teach's Mark tab. What it decides is tested in Rust; here it must ask, show and save.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { button } from './site.js';
import { binary } from './support.js';

const [BFS, DFS] = ['a b c d e', 'a c e b d'];
const native = (words, input) => execFileSync(binary, words, { input, encoding: 'utf8', stdio: 'pipe' });
const upload = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const EXERCISE = {
  ...JSON.parse(native(['convert', '-', '--to', 'json', '--start', 'a'], 'ab ac bd ce')),
  exercise: { ask: 'order' },
};
const WEEK = JSON.stringify({
  'mazetrace-assignment': 2,
  title: 'Week 3',
  questions: [{ points: 5, document: EXERCISE }],
});
const linkTo = (field, text) => `marking.html#${field}=${gzipSync(text).toString('base64url')}`;
const table = (page) => page.getByRole('table', { name: 'Marks' });
const list = (page, name) => page.getByRole('list', { name }).getByRole('listitem');

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('it asks which column and which attempt, and then gives the marks of the command line', async ({ page }, info) => {
  const rows = Array.from({ length: 250 }, (_, row) => `Zoë ${row};s${row};${BFS};${[BFS, DFS, '<b>', ''][row % 4]}`);
  const answers = info.outputPath('class.csv');
  writeFileSync(answers, ['Name;Student ID;Q1;Q2', ...rows, `Zoë 1;s1;${BFS};${BFS}`].join('\r\n'));
  await page.goto(linkTo('maze', JSON.stringify(EXERCISE)));
  await page.getByLabel('Hand-ins').setInputFiles(answers);
  await expect(page.getByRole('group', { name: /which column has the answers/ })).toContainText(DFS);
  await button(page, "take 'Q2'").click();
  await button(page, 'count the best').click();

  const flags = ['--answers', answers, '--answer-column', '4', '--attempt', 'best'];
  const grade = (...more) => `\ufeff${native(['grade', '-', ...flags, ...more], JSON.stringify(EXERCISE))}`;
  expect(await downloaded(page, 'CSV with feedback')).toBe(grade());
  await expect(page.getByRole('link', { name: /^Play it: using a stack/ })).toHaveAttribute('href', /embed\.html/);
  await expect(table(page).getByRole('rowheader')).toHaveCount(200);
  await button(page, 'Show more (50 left)').click();
  await expect(table(page).getByRole('rowheader')).toHaveCount(250);

  await page.getByLabel('Students', { exact: true }).selectOption({ label: 'Name' });
  expect(await downloaded(page, 'CSV with feedback')).toBe(grade('--student-column', 'Name'));
});

test("it holds a classmate's id for one press, and names who is missing", async ({ page }) => {
  const line = (id) => native(['answer', '-', '--student', id], WEEK).trim();
  const roster = ['Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (8)', 'Points Possible,,,,,100']
    .concat(['Ada', 'Bob', 'Cy', 'Di'].map((name, at) => `${name} K,50${at},100${at},${name.toLowerCase()},A,`))
    .join('\n');
  await page.goto(linkTo('assignment', WEEK));
  await page
    .getByLabel('Hand-ins')
    .setInputFiles([
      upload('form.csv', `Email,Line\nada@u.edu,${line('1000')}\nbob@u.edu,${line('1000')}`),
      upload('late.txt', line('1OO2')),
      upload('roster.csv', roster),
    ]);
  await expect(list(page, 'Not handed in')).toHaveText(['Cy K', 'Di K']);
  await button(page, 'Count it for Bob K').click();
  await page.getByLabel('has the id 1OO2').selectOption({ label: 'Cy K' });
  await expect(list(page, 'Not handed in')).toHaveText(['Di K']);
  await expect(table(page).getByRole('rowheader')).toHaveText(['Ada K 1000', 'Bob K 1001', 'Cy K 1002']);
  expect(await downloaded(page, 'For Canvas')).toContain('Bob K,501,1001,bob,A,100\n');

  await page.getByLabel('Out of').pressSequentially('20');
  await expect(page.getByLabel('Out of')).toBeFocused();
  expect(await downloaded(page, 'For Canvas')).toContain('Bob K,501,1001,bob,A,20\n');
  await button(list(page, 'Your decisions').first(), 'Undo').click();
  await expect(list(page, 'Held for you to decide')).toHaveCount(1);
});

test('its marks go when what was set does', async ({ page }) => {
  await page.goto(linkTo('maze', JSON.stringify(EXERCISE)));
  await page.getByLabel('Hand-ins').setInputFiles(upload('class.csv', `id,answer\nann,${BFS}`));
  await expect(table(page)).toBeVisible();
  await page.getByLabel('or open its document').setInputFiles(upload('board.txt', 'ab ac'));
  await expect(page.getByText('This is a board, not an exercise.')).toBeVisible();
  await expect(table(page)).toBeHidden();
  await page.getByLabel('Link to the assignment or exercise').fill('no link');
  await expect(page.getByRole('alert')).toContainText('not the link of an assignment or an exercise');
});
