// A redraw never takes the keyboard's focus away.
import { expect, test } from '@playwright/test';
import { script } from './support.js';

const GRID = 'S . .\n. X .\n. . G';

test('every field of the picker keeps the focus as it is changed', async ({ page }) => {
  await page.setContent(`<maze-trace controls><pre>${GRID}</pre></maze-trace>`);
  await page.addScriptTag({ path: script });
  const player = page.locator('maze-trace');
  await player.evaluate((element) => element.ready);

  const { tried, lost } = await player.evaluate(async (element) => {
    const root = element.shadowRoot;
    const [tried, lost] = [new Set(), []];
    /** Changes a field as a key does. */
    async function change(field, values) {
      root.querySelector('.picker details').open = true;
      field.focus();
      field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift', bubbles: true }));
      Object.assign(field, values).dispatchEvent(new Event('change', { bubbles: true }));
      await element.ready;
      tried.add(field.name || 'algorithm');
      if (root.activeElement !== field) lost.push(`${field.name} ${JSON.stringify(values)} in ${searches.value}`);
    }
    const changesOf = (field) => {
      if (field.options) return [...field.options, field.selectedOptions[0]].map(({ value }) => ({ value }));
      return field.type === 'number' ? [{ value: '3' }] : [{ checked: !field.checked }, { checked: field.checked }];
    };
    const searches = root.querySelector('.picker .algorithm');
    for (const { value } of searches.options) {
      await change(searches, { value });
      for (const { name } of root.querySelectorAll('.conventions [name]')) {
        if (tried.has(name)) continue;
        const field = root.querySelector(`.conventions [name="${name}"]`);
        for (const values of changesOf(field)) await change(field, values);
      }
    }
    return { tried: [...tried], lost };
  });
  expect(tried).toEqual(
    expect.arrayContaining(['algorithm', 'mark', 'reverse', 'labels', 'heuristic', 'limit', 'hand']),
  );
  expect(lost).toEqual([]);
});

test('the arrow keys go through the ways to mark a node, and back', async ({ page }) => {
  await page.goto('/');
  await page.getByTitle('Conventions').click();
  const menu = page.getByLabel('Mark a node');
  const first = await menu.inputValue();
  await menu.press('ArrowDown');
  await expect(page.locator('maze-trace')).toHaveAttribute('mark', 'remove');
  await page.keyboard.press('ArrowUp');
  await expect(menu).toBeFocused();
  await expect(menu).toHaveValue(first);
});

test('typing in a field of Hard mazes is not disturbed by a run', async ({ page }) => {
  await page.goto('/hard.html');
  await page.getByLabel('Size').fill('30x30');
  await page.keyboard.press('Enter');
  await page.locator('#harden').click();
  const goal = page.getByRole('textbox', { name: 'Goal' });
  await goal.fill('7,');
  const tried = await page.locator('#tried').textContent();
  await expect(page.locator('#tried')).not.toHaveText(tried);
  await page.keyboard.type('8');
  await expect(goal).toHaveValue('7,8');
});
