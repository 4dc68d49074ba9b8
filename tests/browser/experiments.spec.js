import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { script } from './support.js';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const PATIENCE = { timeout: 25_000 };

test.beforeEach(({ page }) => page.goto('/experiments.html'));

test("shows the lecture's 103 and 3 in 4 beside samples that agree", async ({ page }) => {
  await expect(page.locator('#mean-note')).toHaveText('mean of 10,000 walks', PATIENCE);
  await expect(page.locator('#expected')).toHaveText('103');
  await expect(page.locator('#chance')).toHaveText('3 in 4');
  expect(Math.abs(Number(await page.locator('#mean').textContent()) - 103)).toBeLessThan(4);
  expect(Math.abs(Number.parseFloat(await page.locator('#share').textContent()) - 75)).toBeLessThan(2);
  expect(await page.locator('#lengths .column').count()).toBeGreaterThan(20);
});

test('says when the goal is missing, and when the walk may never end', async ({ page }) => {
  await button(page, 'Open').click();
  await page.getByRole('dialog').getByRole('textbox').fill('..X.');
  await button(page.getByRole('dialog'), 'Open').click();
  await expect(page.locator('#walks .refusal')).toContainText('need a goal');
  await page.getByLabel('Goal', { exact: true }).fill('c');
  await page.keyboard.press('Enter');
  await expect(page.locator('#expected')).toHaveText('∞');
  await expect(page.locator('#chance')).toHaveText('100%');
});

test('plots every search over random labyrinths, and can be stopped', async ({ page }) => {
  const survey = page.locator('#survey');
  // Far more work than any machine finishes before the click.
  await survey.getByLabel('Size').fill('60x60');
  await survey.getByLabel('Mazes').selectOption('10000');
  await expect(survey.locator('.box')).toHaveCount(8, PATIENCE);
  await button(survey, 'Stop').click();
  await expect(button(survey, 'Resume')).toBeVisible();
  await survey.getByLabel('Size').fill('8x8');
  await survey.getByLabel('Mazes').selectOption('100');
  await expect(button(survey, 'Run again')).toBeVisible(PATIENCE);
  await expect(survey.getByRole('img', { name: /over 100 labyrinths/ })).toBeVisible();
});

test('every page has the navigation, fits a phone, and holds no second core', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  for (const name of ['Hard mazes', 'Explore', 'Experiments']) {
    await page.getByRole('navigation').getByRole('link', { name }).click();
    await expect(page.locator('nav [aria-current=page]')).toHaveText(name);
    await expect(page.locator('canvas').first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  for (const name of ['hard.js', 'experiments.js']) {
    expect(statSync(join(dirname(script), name)).size).toBeLessThan(statSync(script).size / 2);
  }
});
