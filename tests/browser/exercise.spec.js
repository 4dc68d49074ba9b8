import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { button } from './site.js';
import { binary, script } from './support.js';

const LECTURE = 'XXXXXX\nX....X\nX.X.XX\nX..X.X\nX....X\nXXXXXX';
const BFS = 'j g k e h l a m b i c d f';

const field = (page) => page.getByLabel('Your answer');
const feedback = (page) => page.locator('maze-exercise .feedback');
const heard = (page) => page.evaluate(() => window.heard);
const native = (...words) => execFileSync(binary, words, { encoding: 'utf8', stdio: 'pipe' });

async function embed(page, attributes, board = LECTURE) {
  await page.setContent(`<maze-exercise ${attributes}><pre>${board}</pre></maze-exercise>`);
  await page.addScriptTag({ path: script });
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener('maze-answer', ({ detail }) => window.heard.push(detail));
    return document.querySelector('maze-exercise').ready;
  });
}

async function answer(page, text) {
  await field(page).fill(text);
  await field(page).press('Enter');
}

/** The lecture's maze is four cells square inside its border, in the middle of the canvas. */
async function clickCell(page, row, col) {
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  const cell = Math.min(width, height) / 4.3;
  await page.mouse.click(x + width / 2 + (col - 2.5) * cell, y + height / 2 + (row - 2.5) * cell);
}

const picture = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());

test('a wrong answer gets help in stages, and a right one is told so', async ({ page }) => {
  await embed(page, 'start="j"');
  await expect(page.getByRole('list', { name: 'Conventions' })).toContainText('marked when it is added');
  await answer(page, 'j k l m i h g e a b c f d');
  await expect(page.locator('.hints')).toHaveText('Not yet. Right up to j.');
  await button(page, 'Show the list').click();
  await expect(page.locator('.hints p').last()).toHaveText('L was then [g, k].');
  await button(page, 'Explain why').click();
  await expect(feedback(page)).toContainText('Breadth-first search uses a queue.');
  await button(page, 'Watch the search').click();
  await expect(page.locator('.own-order .mistake')).toHaveText('✗ k');
  await expect.poll(() => page.locator('maze-trace').evaluate((player) => player.snapshot?.list)).toEqual(['g', 'k']);

  await answer(page, BFS);
  await expect(feedback(page)).toContainText('Correct.');
  expect(await heard(page)).toMatchObject([
    { correct: false, first_mistake: 2, diagnoses: ['ran-dfs'] },
    { correct: true, score: 1 },
  ]);
});

test('clicks, buttons and typing make one answer, which the board shows', async ({ page }) => {
  await embed(page, 'start="j"');
  await clickCell(page, 4, 1);
  await clickCell(page, 0, 0);
  await clickCell(page, 3, 1);
  await button(page, 'k').press('Enter');
  await expect(field(page)).toHaveValue('j g k');
  await expect(button(page, 'k')).toHaveAttribute('title', 'leads to h, j, l');
  await button(page, 'Undo').click();
  await expect(field(page)).toHaveValue('j g');
  const clicked = await picture(page);
  await field(page).fill('gj');
  expect(await picture(page)).not.toBe(clicked);
  await field(page).fill('J -> G');
  expect(await picture(page)).toBe(clicked);
});

test('the board looks the same whatever the search', async ({ page }) => {
  await embed(page, 'start="j" goal="d" style="height: 40em"');
  const pictures = new Set();
  for (const algorithm of ['bfs', 'recursive-dfs', 'astar', 'wall-counting', 'random-walk']) {
    await page.locator('maze-exercise').evaluate(async (exercise, name) => {
      exercise.setAttribute('algorithm', name);
      await exercise.ready;
      exercise.shadowRoot.querySelector('.board').style.cssText = 'flex: none; height: 400px';
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    }, algorithm);
    pictures.add(await picture(page));
  }
  expect(pictures.size).toBe(1);
});

test('one by one, each pick is checked and a wrong one gives way to the next', async ({ page }) => {
  await embed(page, 'ask="edges"', 'ab ac');
  await button(page, 'One by one').click();
  const pick = async (labels) => {
    for (const label of labels) await button(page, label).click();
  };
  await pick('ab');
  await expect(feedback(page)).toContainText('Right so far.');
  await pick('ba');
  await expect(feedback(page)).toContainText('Right up to ab.');
  await pick('acbaca');
  await expect(field(page)).toHaveValue('ab ac ba ca');
  await expect(feedback(page)).toContainText('Correct.');
  expect((await heard(page)).map(({ correct }) => correct)).toEqual([false, true]);
});

test('a bad setting is reported in place of the question', async ({ page }) => {
  await embed(page, 'start="j"');
  await page.locator('maze-exercise').evaluate((exercise) => exercise.setAttribute('ask', 'finish-order'));
  await expect(page.getByRole('alert')).toContainText('only a recursive search has a finish order');
  await expect(field(page)).toHaveCount(0);
});

test('an assessed, personal exercise gives no verdict, and grade marks what it hands over', async ({ page }, info) => {
  const file = (name, text) => {
    writeFileSync(info.outputPath(name), text);
    return info.outputPath(name);
  };
  const quiz = ['quiz', '--algorithm', 'dfs', '--seed', '41'];
  const assignment = file('assignment.json', native(...quiz, '--personal', '--assessed'));
  const right = native('solve', file('own.json', native(...quiz, '--student', 'ada'))).trim();

  await embed(page, 'algorithm="dfs" personal="41" assessed', '');
  await page.getByLabel('Your student id').fill(' Ada ');
  await button(page, 'Show my question').click();
  await answer(page, right);
  await expect(button(page, 'One by one')).toHaveCount(0);
  await expect(feedback(page)).not.toContainText('Correct');
  expect(await heard(page)).toEqual([{ answer: right.split(' '), student: 'Ada' }]);
  await expect(page.locator('.prompt')).toContainText(`from ${right[0]}.`);

  const [id, handedIn] = await Promise.all(
    ['Id', 'Answer'].map((name) => page.getByLabel(`${name} to hand in`).inputValue()),
  );
  const answers = file('class.csv', `student,answer\n${id},"${handedIn}"\nbob,"${handedIn}"\n`);
  expect(native('grade', assignment, '--answers', answers)).toMatch(/\nAda,1,true,.*\nbob,[\d.]+,false,/);
});

test("a reload keeps an assessed exercise's id and answer, which no other student or tab gets", async ({ page }) => {
  const html = '<script src="mazetrace.js"></script><maze-exercise personal="41" assessed></maze-exercise>';
  await page.context().route('**/assessed.html', (route) => route.fulfill({ body: html, contentType: 'text/html' }));
  const become = async (id) => {
    await page.getByLabel('Your student id').fill(id);
    await button(page, 'Show my question').click();
  };
  await page.goto('/assessed.html');
  await become('ada');
  await field(page).fill('a b');
  await button(page, 'c').click();
  await page.reload();
  await expect(page.getByText('The question for ada')).toBeVisible();
  await expect(field(page)).toHaveValue('a b c');
  await button(page, 'Change id').click();
  await become('bob');
  await expect(field(page)).toHaveValue('');
  const other = await page.context().newPage();
  await other.goto('/assessed.html');
  await expect(other.getByLabel('Your student id')).toHaveValue('');
});
