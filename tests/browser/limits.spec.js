// What is too large is refused, and the other elements of the page go on working.
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { expectLive, figure, test } from './hosts.js';

test('an endless file is refused, and its download is ended', async ({ page, site }) => {
  const megabyte = Buffer.alloc(2 ** 20, '.');
  let closed = false;
  const server = createServer((_, response) => {
    response.writeHead(200, { 'access-control-allow-origin': '*' }).write(megabyte);
    response.on('drain', () => response.write(megabyte)).on('close', () => (closed = true));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    const src = `http://127.0.0.1:${server.address().port}`;
    await page.goto(site.publish(`${site.script}<maze-trace src="${src}"></maze-trace>`));
    await expect(page.getByRole('alert')).toContainText('larger than the limit of 64 MB');
    await expect.poll(() => closed).toBe(true);
  } finally {
    server.close().closeAllConnections();
  }
});

test('an element that runs out of memory says so, and leaves the others working', async ({
  playwright,
  launchOptions,
  site,
}) => {
  const args = [...launchOptions.args, '--js-flags=--wasm-max-mem-pages=400'];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage();
    await page.goto(site.publish(site.script + figure() + figure()));
    const [first, second] = await page.locator('maze-trace').all();
    await second.evaluate((player) => {
      player.board = `${'.'.repeat(1000)}\n`.repeat(1000);
      return player.ready.catch(() => {});
    });
    await expect(second.getByRole('alert')).toContainText('run out of memory');
    await first.evaluate((player) => player.setAttribute('algorithm', 'astar'));
    await expectLive(page);
  } finally {
    await browser.close();
  }
});
