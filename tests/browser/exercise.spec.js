import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { clickCell, embed, feedback, field, heard, press } from './exercising.js';
import { button } from './site.js';
import { binary } from './support.js';

const BFS = 'j g k e h l a m b i c d f';

const native = (...words) => execFileSync(binary, words, { encoding: 'utf8', stdio: 'pipe' });

async function answer(page, text) {
  await field(page).fill(text);
  await field(page).press('Enter');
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

test('one by one goes on to the goal, though a whole answer may leave it off', async ({ page }) => {
  await embed(page, 'start="a" goal="c"', 'ab bc');
  await press(page, 'One by one', 'a', 'b');
  await expect(feedback(page)).toContainText('Right so far.');
  await press(page, 'c');
  await expect(feedback(page)).toContainText('Correct.');
});

test('on a phone, a wrong pick is told where it can be seen', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await embed(page, 'start="j"');
  await press(page, 'One by one');
  await page.evaluate(() => scrollTo(0, 0));
  await clickCell(page, 1, 1);
  await expect(feedback(page)).toContainText('Not yet.');
  await expect(feedback(page)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a wrong order plays beside the right one, up to where they part', async ({ page }) => {
  await page.clock.install();
  await embed(page, 'start="j"');
  await answer(page, 'j g k h e');
  await press(page, 'Show the list', 'Explain why', 'Compare side by side');
  await page.clock.runFor(10_000);
  const both = page.getByRole('group', { name: 'Your answer beside a right one' });
  const pictures = () => both.locator('canvas').evaluateAll((all) => new Set(all.map((one) => one.toDataURL())).size);
  await expect(both.getByRole('list')).toHaveText(['jgk✗ h', 'jgk✓ e']);
  await expect.poll(pictures).toBe(2);
  await press(page, 'Step both back');
  await expect(both).toContainText('Both have k at place 3.');
  await expect.poll(pictures).toBe(1);
});

test('Finish warns of an unknown node, and what it hands over keeps its marks', async ({ page }) => {
  const board = 'a bb\nbb ccc\na ccc';
  await embed(page, 'ask="edges" start="a" assessed', board);
  await answer(page, 'a→bb a→zzz');
  await expect(feedback(page)).toContainText("no node 'zzz'");
  expect(await heard(page)).toEqual([]);
  await press(page, 'Mend it');
  await expect(field(page)).toBeFocused();
  await press(page, 'Finish anyway');
  const handIn = page.getByLabel('Answer to hand in');
  await expect(handIn).toHaveValue('a→bb a→zzz');

  await press(page, 'Clear', ...'a bb a ccc bb a bb ccc ccc a ccc bb'.split(' '), 'Finish');
  const score = ([board, text]) => new window.mazetrace.Board(board).check(text, { ask: 'edges', start: 'a' }).score;
  expect(await page.evaluate(score, [board, await handIn.inputValue()])).toBe(1);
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

  await embed(page, 'algorithm="dfs" personal="41" generator="3" assessed', '');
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
