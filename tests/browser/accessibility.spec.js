// What a program can check of WCAG 2.2 AA, on every page and dialog, and in both themes.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

const WCAG = { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] };
/** A theme changes nothing else. */
const COLOUR = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] };
const MAZE = gzipSync(readFileSync(new URL('../saved/v1-blocks.json', import.meta.url))).toString('base64url');

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

async function visit(page, address) {
  await page.goto(address);
  await page.evaluate(async () => {
    await mazetrace.ready;
    await Promise.allSettled([...document.querySelectorAll('maze-trace, maze-exercise')].map((one) => one.ready));
  });
}

async function audit(page, part = 'html') {
  await expect(page.locator(part)).toBeVisible();
  for (const [colorScheme, runOnly] of Object.entries({ light: WCAG, dark: COLOUR })) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Most of axe's time would go on describing what passed.
    const axe = new AxeBuilder({ page }).options({ runOnly, resultTypes: ['violations'] });
    const { violations } = await axe.include(part).setLegacyMode().analyze();
    const findings = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    expect.soft(findings, `${part}, ${colorScheme}`).toEqual([]);
  }
}

for (const name of ['lesson', 'practice', 'marking', 'hard', 'experiments']) {
  test(`axe finds nothing on ${name}.html`, async ({ page }) => {
    await visit(page, `${name}.html`);
    await audit(page);
  });
}

test('axe finds nothing on index.html, or in its dialogs', async ({ page }) => {
  await visit(page, 'index.html');
  await audit(page);

  await press(page, 'Open');
  await page.locator('#text').fill('0 1 0 1\n1 0 1 0\n0 1 0 1\n1 0 1 0');
  await press(page.getByRole('dialog'), 'Open');
  await page.locator('#choices button').first().waitFor();
  await audit(page, '#open-dialog');
  await press(page, 'Read it as an adjacency matrix');
  await audit(page, '#understood');

  await press(page, 'My mazes');
  await audit(page, '#mazes-dialog');
  await page.keyboard.press('Escape');

  await press(page, 'Share');
  for (const summary of ['Embed it', 'Set it as an exercise']) await page.getByText(summary).click();
  await expect(page.getByLabel('Exercise link')).not.toHaveValue('');
  await audit(page, '#share-dialog');
  await page.keyboard.press('Escape');

  await page.goto('index.html#step=0&maze=cut');
  await audit(page, '#refusal');
});

test('axe finds nothing on embed.html, with the drawing tools or a refusal', async ({ page }) => {
  await page.goto(`embed.html#step=0&controls=&editable=&maze=${MAZE}`);
  await page.getByText('More', { exact: true }).click();
  await audit(page);
  await page.goto('embed.html#step=0&maze=cut');
  await page.getByText('cannot be shown').waitFor();
  await audit(page);
});
