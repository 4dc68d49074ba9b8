import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { hashOf, player, sample, visit } from './exploring.js';
import { button, paste } from './site.js';
import { binary } from './support.js';

async function unfold(page) {
  await button(page, 'Share').click();
  await page.getByText('For paper and slides').click();
}

test("Explore's files for paper are the command line's, and their code is fetched only when asked for", async ({
  page,
}) => {
  const input = sample('v1-graph.json');
  let fetches = 0;
  page.on('request', (request) => (fetches += Number(request.url().endsWith('/paper.js'))));
  await visit(page, `/${hashOf(input)}`);
  await player(page).evaluate((element) => Object.assign(element, { step: 3 }).step);
  await unfold(page);
  expect(fetches).toBe(0);

  for (const [name, flags, ending] of [
    ['Handout', ['handout'], '-handout.html'],
    ['Zip of pictures', ['pictures'], '-turns.zip'],
    ['TikZ', ['tikz', '--step', '3'], '-step-3.tex'],
  ]) {
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
    const printed = execFileSync(binary, ['convert', '-', '--to', ...flags], { input, stdio: 'pipe' });
    expect(file.suggestedFilename()).toContain(ending);
    expect(readFileSync(await file.path()).toString('latin1')).toBe(printed.toString('latin1'));
  }
  expect(fetches).toBe(1);
});

test("Teach's worksheet has no answers, and its key is the command line's for the assignment's file", async ({
  page,
}) => {
  const saved = async (name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    return readFileSync(await file.path(), 'utf8');
  };
  const opened = async (name) => (await Promise.all([page.waitForEvent('popup'), button(page, name).click()]))[0];
  await page.goto('teach.html');
  await page.getByRole('button', { name: /^Breadth-first and depth-first/ }).click();
  const input = await saved('Download');
  const exported = (...flags) =>
    execFileSync(binary, ['export', '-', '--to', 'latex-key', '--versions', '4', ...flags], { input, stdio: 'pipe' });
  const key = await saved('LaTeX key');
  expect(key).toBe(String(exported()));
  expect(key).not.toBe(String(exported('--seed', '1')));

  const [label] = key.match(/Version 4, code \d+/);
  await expect((await opened('Key')).getByRole('heading', { name: label })).toBeVisible();
  const sheet = await opened('Worksheet');
  await expect(sheet.getByText(label)).toBeVisible();
  await expect(sheet.getByText('Key')).toHaveCount(0);
});

test('a search with too many turns for a handout is refused in the dialog', async ({ page }) => {
  await visit(page, '/');
  await paste(page, `S${`${'.'.repeat(15)}\n`.repeat(15).slice(1)}`);
  await unfold(page);
  await page.getByRole('button', { name: 'Handout' }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('225 turns, and the limit is 200');
});
