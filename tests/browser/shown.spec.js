// What is on show, where it takes a browser to tell. tests/unit holds the rules themselves to account.
import { expect, test } from '@playwright/test';
import { fromMenu } from './drawing.js';
import {
  cellsOn,
  downloaded,
  expectStored,
  hashOf,
  linkOf,
  paint,
  player,
  reload,
  rows,
  sample,
  shown,
  takeTool,
  type,
  visit,
} from './exploring.js';
import { button, paste } from './site.js';

const algorithmMenu = (page) => page.getByLabel('Algorithm', { exact: true });
const chooseFile = (page, field, { name, bytes }) =>
  page.locator(field).setInputFiles({ name, mimeType: 'application/json', buffer: bytes });

test('a refused search shows no other search, and offers its fix even after a reload', async ({ page }) => {
  await visit(page);
  await button(page, 'Compare').click();
  await player(page).evaluate((element) => element.setAttribute('compare', 'algorithm=astar'));
  await expect(page.locator('.counter')).toHaveText('step 0 of 0');
  await expect(page.locator('.lane').last().locator('.list')).toBeHidden();
  await button(page, 'Compare').click();
  await player(page).evaluate((element) => element.setAttribute('algorithm', 'astar'));
  await reload(page);
  await expect(page.locator('.side .card:visible')).toHaveText(/^A\* has not run/);
  await expect(page.locator('.ending')).toContainText('A* needs a goal');
  await button(page, 'Make f the goal').click();
  await page.keyboard.press('End');
  await expect(page.locator('.ending')).toContainText('Found f');
});

test('the embed code and the downloaded document have the second walk, the step and the view', async ({ page }) => {
  await visit(page);
  await paste(page, 'S . .\n. X .\n. . G');
  await button(page, 'Compare').click();
  await page.getByLabel('Second algorithm').selectOption('random-walk');
  await button(page, 'Graph').click();
  await page.getByRole('slider').fill('3');
  const seen = () => page.locator('.seed, .sentence, .counter, .switch [aria-pressed=true]').allTextContents();
  const before = await seen();
  const seed = /\d+/.exec(await page.locator('.seed').last().textContent())[0];

  await button(page, 'Share').click();
  await page.getByText('Embed it').click();
  await expect(page.getByLabel('Element code', { exact: true })).toHaveValue(new RegExp(`random-walk seed=${seed}`));
  await page.keyboard.press('Escape');
  const file = await downloaded(page, /^Document/);
  await page.getByLabel('Example').selectOption('Labyrinth');
  await chooseFile(page, '#file', file);
  await expect.poll(seen).toEqual(before);
});

test("downloaded text says that it leaves out a goal's cost", async ({ page }) => {
  await visit(page, `/${hashOf('{"mazetrace":1,"board":{"start":"0,0","goals":["0,2"],"cells":["..7"]}}')}`);
  await button(page, 'Share').click();
  await page.getByRole('button', { name: 'The board alone' }).click();
  await expect(page.locator('#share-dialog').getByRole('alert')).toContainText('leaves out the cost');
});

test('typing a graph keeps the maze, and a bad line outlasts a reload', async ({ page }) => {
  await visit(page);
  await type(page, 'S 2 G');
  await expectStored(page, '.2.');
  const text = page.getByLabel('Text to edit');
  await text.press('ControlOrMeta+a');
  await text.pressSequentially('digraph { a -> b }');
  await text.pressSequentially(' {');
  await expect(page.locator('#point')).toHaveText('Saved, with text that has a mistake to mend');
  await reload(page);
  await expect(text).toHaveValue('digraph { a -> b } {');
  await expect(text).toHaveAttribute('aria-invalid', 'true');
  await button(page, 'My mazes').click();
  await expect(rows(page).locator('small')).toHaveText([/2-node graph/, /1 × 3/]);
});

test('a double click in My mazes draws nothing', async ({ page }) => {
  await visit(page);
  await takeTool(page, 'Wall');
  await fromMenu(player(page), 'Blank blocks');
  await page.getByRole('application').press('Space');
  await page.getByRole('application').press('ArrowDown');
  await page.getByRole('application').press('Space');
  const [before, board] = [await cellsOn(page), await page.locator('canvas').boundingBox()];
  await button(page, 'My mazes').click();
  const { x, y } = await rows(page).locator('.name').boundingBox();
  expect(x + 20).toBeLessThan(board.x + board.width);
  await page.mouse.dblclick(x + 20, y + 20);
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await cellsOn(page)).toEqual(before);
});

test('with storage full, a drawing and its warning outlast an example', async ({ page }) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...item) {
      if (this === localStorage) throw new DOMException('', 'QuotaExceededError');
      setItem.apply(this, item);
    };
  });
  await visit(page);
  await type(page, 'S 2 G');
  await page.getByLabel('Example').selectOption('Labyrinth');
  page.once('dialog', (question) => question.accept());
  await reload(page);
  await expect(page.locator('#notice')).toContainText('storage is full');
  await button(page, 'My mazes').click();
  await rows(page).getByRole('button', { name: 'not saved' }).click();
  expect(await cellsOn(page)).toEqual(['.2.']);
});

test('My mazes asks to be kept, warns of Safari, and goes to a file and back', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Reflect.set(globalThis, 'askedToPersist', true);
  });
  await visit(page);
  await paste(page, 'S 2 G');
  await paste(page, 'S 3 G');
  await button(page, 'My mazes').click();
  expect(await page.evaluate(() => askedToPersist)).toBe(true);
  await expect(page.getByRole('dialog')).toContainText('seven days');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save all to a file').click()]);
  await page.evaluate(() => localStorage.clear());
  await page.locator('#backup-file').setInputFiles(await file.path());
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Added 2 mazes.');
  await expectStored(page, '.2.', '.3.');
});

test('Back and Forward bring back each board as it was left', async ({ page }) => {
  await visit(page, `/${hashOf(sample('v1-blocks.json'))}`);
  await button(page, 'Next step').click();
  const boards = [await shown(page)];
  await paste(page, 'S . G');
  await paint(page, 4);
  boards.push(await shown(page));
  await page.getByLabel('Example').selectOption('Labyrinth');
  await expect(page).toHaveURL('/');
  await page.goBack();
  await expect.poll(() => shown(page)).toEqual(boards[1]);
  await paint(page, 5);
  await page.goBack();
  await expect.poll(() => shown(page)).toEqual(boards[0]);
  await expect(page).toHaveURL(/maze=/);
  await page.goForward();
  await expect.poll(() => cellsOn(page)).toEqual(['.5.']);
  await expectStored(page, '.5.');

  await page.goto(await linkOf(page).then((link) => link.replace('step=', 'view=graph&step=')));
  await expect(button(page, 'Both')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('link', { name: 'Lesson' }).click();
  await page.waitForURL(/lesson/);
  // The call must return before its page goes.
  await page.evaluate(() => void setTimeout(() => history.go(-3), 100));
  await expect(page.getByLabel('Example')).toHaveValue('Round the marsh');
});

test('the arrows step after a menu has been used with the pointer, and choose in it by keyboard', async ({ page }) => {
  await visit(page);
  for (const [menu, choice] of [
    [page.getByLabel('Example'), 'Labyrinth'],
    [algorithmMenu(page), 'dfs'],
  ]) {
    await menu.focus();
    await menu.selectOption(choice);
    await page.keyboard.press('ArrowRight');
    await expect(menu).toHaveValue(choice);
    await expect(page.locator('.counter')).toContainText('step 1 of');
  }
  await algorithmMenu(page).press('ArrowUp');
  await expect(algorithmMenu(page)).toHaveValue('bfs');
  await expect(algorithmMenu(page)).toBeFocused();
});

test('a start that was named by its letter stays when cells lose their letters', async ({ page }) => {
  await visit(page);
  await paste(page, '......\n'.repeat(6));
  await page.locator('.picker summary').click();
  await page.getByLabel('Labels').selectOption('letters');
  await page.locator('[name=start]').fill('h');
  await page.keyboard.press('Enter');
  await page.getByLabel('Labels').selectOption('coordinates');
  await expect(page.locator('.entries .chip')).toHaveText(['1,1']);
});

test("the lesson's figures take Right without a click, and leave Down to scroll", async ({ page }) => {
  await page.goto('/lesson.html');
  const [walk, search] = await page.locator('maze-trace').all();
  const scrollTo = (figure) =>
    figure.evaluate((element) => element.ready.then(() => element.scrollIntoView({ behavior: 'instant' })));
  await scrollTo(search);
  await page.keyboard.press('ArrowRight');
  await expect(search).toContainText('step 1 of');
  await scrollTo(walk);
  const before = await page.evaluate(() => scrollY);
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
  await walk.getByRole('application').press('ArrowDown');
  await expect(walk).toContainText('after 1 move');
});

test('right-to-left names keep their order in the trace and in the sentence', async ({ page }) => {
  const [start, first, second] = ['אא', 'בב', 'גג'];
  await visit(page);
  await paste(page, `digraph { "${start}" -> "${first}" -> "${second}"; "${start}" -> "${second}" }`);
  const leftEdgesIn = (part) =>
    part.evaluate(
      (element, names) => {
        const texts = [element, ...element.children].flatMap(({ childNodes }) =>
          [...childNodes].filter(({ data }) => data),
        );
        return names.map((name) => {
          const text = texts.findLast(({ data }) => data.includes(name));
          const range = new Range();
          range.setStart(text, text.data.indexOf(name));
          range.setEnd(text, text.data.indexOf(name) + name.length);
          return range.getBoundingClientRect().left;
        });
      },
      [first, second],
    );
  await page.getByRole('slider').fill('3');
  await expect(page.locator('.log .contents').last()).toContainText(second);
  const inList = await leftEdgesIn(page.locator('.log .contents').last());
  expect(inList[0]).toBeLessThan(inList[1]);
  await paste(page, `digraph { "${first}" -> "${second}" }`);
  await player(page).evaluate((element, goal) => element.setAttribute('goal', goal), second);
  await player(page).evaluate((element) => element.ready.then(() => Object.assign(element, { step: 99 })));
  const inPath = await leftEdgesIn(page.locator('.ending'));
  expect(inPath[0]).toBeLessThan(inPath[1]);
});
