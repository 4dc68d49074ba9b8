import { expect, test } from '@playwright/test';

test('every figure of the lesson starts, and shows what its text says', async ({ page }) => {
  await page.goto('lesson.html');
  await page.evaluate(() => customElements.whenDefined('maze-exercise'));
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll('maze-trace, maze-exercise')].map((f) => f.ready)),
  );
  const results = (section) =>
    page
      .locator(`section:has(#${section}) maze-trace`)
      .evaluateAll((figures) => figures.map((figure) => new mazetrace.Board(figure.document).solve()));
  expect(await results('random-walk')).toMatchObject([{ outcome: 'found' }]);
  expect(await results('remembering')).toMatchObject([{ outcome: 'stuck' }]);
  expect(await results('astar')).toMatchObject([{ notes: [] }, { cost: 6 }, { cost: 7 }]);
  expect(await results('hardness')).toMatchObject([{ hardness: 172, expanded: 100, cost: 26 }]);
  expect(await results('wall-counting')).toMatchObject([{ hardness: 128 }, { hardness: 78 }]);
});
