// The elements in other people's pages.
import { readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectLive, figure, requestsOf, test, WRITTEN } from './hosts.js';
import { button } from './site.js';
import { dist } from './support.js';

const SCRIPT = '<script src="mazetrace.js"></script>';
const BOTH = figure() + figure('', 'maze-exercise');

const allReady = (page) =>
  page.evaluate(() =>
    Promise.all([...document.querySelectorAll('maze-trace, maze-exercise')].map(({ ready }) => ready)),
  );
const hasColour = (scope, colour) =>
  scope
    .locator('canvas')
    .first()
    .evaluate((canvas, colour) => {
      if (canvas.width === 0) return false;
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const [red, green, blue] = colour.split(',').map(Number);
      for (let at = 0; at < data.length; at += 4) {
        if (data[at] === red && data[at + 1] === green && data[at + 2] === blue && data[at + 3] === 255) return true;
      }
      return false;
    }, colour);

/** Counts the calls that cost something in `calls`. */
const spy = (page) =>
  page.addInitScript(() => {
    window.calls = { compile: 0, requestAnimationFrame: 0, setTimeout: 0, setInterval: 0 };
    for (const name of Object.keys(calls)) {
      const owner = name === 'compile' ? WebAssembly : window;
      const real = owner[name];
      owner[name] = (...given) => {
        calls[name]++;
        return real.apply(owner, given);
      };
    }
  });

async function callsInAWhile(page) {
  const count = () => page.evaluate(() => Object.values(calls).reduce((sum, each) => sum + each));
  const before = await count();
  await page.waitForTimeout(250);
  return (await count()) - before;
}

test('from another origin with no CORS, it asks for nothing but the script', async ({ page, site, course }) => {
  const requests = requestsOf(page);
  const address = course.publish(site.script + BOTH);
  await page.goto(address);
  await expectLive(page);
  expect(requests).toEqual([address, `${site.url}mazetrace.js`]);
});

test('in a sandbox, which also forbids the full screen', async ({ page, site, course }) => {
  await page.goto(
    course.publish(
      `<iframe sandbox="allow-scripts" width="900" height="700" src="${site.publish(site.script + figure())}"></iframe>`,
    ),
  );
  await expectLive(page.frameLocator('iframe'));
  await expect(page.frameLocator('iframe').locator('.full-screen')).toBeHidden();
});

test('a strict policy is never violated', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));
  });
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const html = site.script + figure('controls editable') + figure('', 'maze-exercise');
  await page.goto(site.publish(html, { 'content-security-policy': policy }));
  await expectLive(page);
  await button(page, 'Compare').click();
  await page.locator('.board').first().click();
  await button(page, 'Check').click();
  await expect(page.locator('.card').first()).toHaveCSS('border-top-width', '1px');
  expect(await page.evaluate(() => violations)).toEqual([]);
});

test('where wasm is forbidden, the text stays with one line of reason', async ({ page, site }) => {
  await page.goto(site.publish(site.script + BOTH, { 'content-security-policy': "script-src 'self'" }));
  for (const tag of ['maze-trace', 'maze-exercise']) {
    await expect(page.locator(tag).getByRole('alert')).toHaveText(
      "WebAssembly cannot start here: the page's Content Security Policy lacks 'wasm-unsafe-eval'",
    );
    await expect(page.locator(`${tag} > pre`)).toBeVisible();
  }
});

test('twenty figures share a module, rest when idle or out of sight, and clean up', async ({ page, openFile }) => {
  await spy(page);
  await openFile(SCRIPT + figure('style="height: 700px"').repeat(20));
  const session = await page.context().newCDPSession(page);
  const listeners = async () => {
    const expression =
      '[window, document, document.fonts].flatMap((on) => Object.values(getEventListeners(on)).flat()).length';
    return (await session.send('Runtime.evaluate', { expression, includeCommandLineAPI: true })).result.value;
  };
  const first = page.locator('maze-trace').first();
  await expect(first.locator('canvas')).toBeVisible();
  await expect(page.locator('maze-trace').last().locator('canvas')).toHaveCount(0);
  await allReady(page);
  await expect(page.locator('canvas')).toHaveCount(20);
  expect(await page.evaluate(() => calls.compile)).toBe(1);
  expect(await callsInAWhile(page)).toBe(0);

  await button(first, 'Play').click();
  await expect.poll(() => callsInAWhile(page)).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 5000));
  await expect.poll(() => callsInAWhile(page)).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => callsInAWhile(page)).toBeGreaterThan(0);

  const withTwenty = await listeners();
  const left = await page.evaluate(async () => {
    const figures = [...document.querySelectorAll('maze-trace')];
    for (const each of figures) each.remove();
    await new Promise((resolve) => setTimeout(resolve));
    return figures.filter((each) => each.snapshot !== null || each.shadowRoot.querySelector('canvas')).length;
  });
  expect(left).toBe(0);
  expect(await callsInAWhile(page)).toBe(0);
  expect(await listeners()).toBeLessThan(Math.min(20, withTwenty));
});

test('a second copy of the script compiles and replaces nothing', async ({ page, openFile }) => {
  await spy(page);
  await openFile(`${SCRIPT}<script>window.first = mazetrace</script>${figure()}${SCRIPT}`);
  await expectLive(page);
  expect(await page.evaluate(() => [calls.compile, first === mazetrace])).toEqual([1, true]);
});

test('styles leak neither way', async ({ page, openFile }) => {
  await openFile(`${SCRIPT}<button class="primary card" id="outside">x</button>${figure('style="width: 900px"')}`);
  await allReady(page);
  const looks = () =>
    page.locator('.player, .player *').evaluateAll((parts) =>
      parts.map((part) => {
        const { color, font, letterSpacing, textAlign, textTransform, direction, margin } = getComputedStyle(part);
        return [color, font, letterSpacing, textAlign, textTransform, direction, margin].join();
      }),
    );
  await expect(page.locator('.log .line:not(.gauge)')).toHaveCount(1);
  const before = await looks();
  await page.addStyleTag({
    content: `html { font-size: 40px; direction: rtl } p, button, .card { margin: 3em }
      * { color: red; font-family: cursive; font-style: italic; letter-spacing: 3px; text-align: center; text-transform: uppercase }`,
  });
  expect(await looks()).toEqual(before);
  await expect(page.locator('#outside')).toHaveCSS('border-radius', '0px');
});

test('colours come from the element, from above it, and from the theme', async ({ page, openFile }) => {
  const figures = figure('id="a"') + figure('id="b" theme="dark"') + figure('id="c" theme="light"', 'maze-exercise');
  await openFile(`${SCRIPT}<style>:root { --maze-wall: rgb(1 2 3) } #b { --maze-wall: rgb(4 5 6) }</style>${figures}`);
  await allReady(page);
  for (const [id, wall] of Object.entries({ a: '1,2,3', b: '4,5,6', c: '1,2,3' })) {
    await expect.poll(() => hasColour(page.locator(`#${id}`), wall)).toBe(true);
  }
  const dark = () => Promise.all(['#a', '#b', '#c'].map((id) => hasColour(page.locator(id), '16,20,27')));
  expect(await dark()).toEqual([false, true, false]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(dark).toEqual([true, true, false]);
});

test("an exercise's keys do not reach a slide deck", async ({ page, openFile }) => {
  await openFile(
    `${SCRIPT}${figure('', 'maze-exercise')}<script>heard = []; onkeydown = ({ key }) => heard.push(key)</script>`,
  );
  await button(page, 'a').press('Space');
  await page.getByLabel('Your answer').press('ArrowLeft');
  await expect(page.getByLabel('Your answer')).toHaveValue('a');
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => heard)).toEqual(['Tab']);
});

test('hide takes each panel away, down to a bare figure', async ({ page, openFile }) => {
  const parts = {
    sentence: '.narration',
    list: '.list',
    code: '.code',
    trace: '.log',
    legend: '.key',
    transport: '.transport',
  };
  await openFile(SCRIPT + figure());
  await allReady(page);
  const player = page.locator('maze-trace');
  const missing = async (hide) => {
    await player.evaluate((element, hide) => element.setAttribute('hide', hide), hide);
    const boxes = await Promise.all(Object.values(parts).map((part) => player.locator(part).boundingBox()));
    return Object.keys(parts)
      .filter((_, index) => !(boxes[index]?.height > 1))
      .join(' ');
  };
  for (const hide of ['', ...Object.keys(parts), Object.keys(parts).join(' ')]) expect(await missing(hide)).toBe(hide);
  expect(await player.locator('.stage').boundingBox()).toEqual(await player.boundingBox());
});

test('nothing overflows 320 px', async ({ page, openFile }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  const variants = ['controls editable', 'compare algorithm="astar"', 'hide="code trace"', 'hide="list code trace"'];
  await openFile(SCRIPT + BOTH + variants.map((attributes) => figure(attributes)).join(''));
  await allReady(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('the graph beside a maze gives way when the element narrows', async ({ page, openFile }) => {
  await openFile(SCRIPT + figure('controls'));
  await expect(button(page, 'Both')).toHaveAttribute('aria-pressed', 'true');
  await page.setViewportSize({ width: 320, height: 600 });
  await expect(button(page, 'Maze')).toHaveAttribute('aria-pressed', 'true');
});

test('the full screen scales the type up, and gives it back', async ({ page, openFile }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await openFile(`${SCRIPT}${figure('style="font-size: 14px"')}`);
  const size = () => page.locator('.player').evaluate((player) => Number.parseFloat(getComputedStyle(player).fontSize));
  await button(page, 'Full screen').click();
  await expect(button(page, 'Full screen')).toHaveAttribute('aria-pressed', 'true');
  expect(await size()).toBeGreaterThan(20);
  await button(page, 'Full screen').click();
  await expect.poll(size).toBe(14);
});

test('paper gets every figure, light and without buttons', async ({ page, openFile }) => {
  // Added before the script's own listeners, so it sees each canvas as it was printed.
  await page.addInitScript(() => {
    const hasWhiteFloor = ({ shadowRoot }) => {
      const canvas = shadowRoot.querySelector('canvas');
      if (!canvas?.width) return false;
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new Uint32Array(data.buffer);
      return pixels.filter((pixel) => pixel === 0xffffffff).length > pixels.length / 20;
    };
    addEventListener('afterprint', () => {
      window.printed = [...document.querySelectorAll('maze-trace')].map(hasWhiteFloor);
    });
  });
  await openFile(`${SCRIPT}${figure('theme="dark"')}<div style="height: 3000px"></div>${figure('theme="dark"')}`);
  await expect(page.locator('canvas')).toHaveCount(1);
  await page.pdf();
  expect(await page.evaluate(() => printed)).toEqual([true, true]);
  await expect.poll(() => hasColour(page, '16,20,27')).toBe(true);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.locator('.counter').first()).toBeVisible();
});

test('a screen reader gets the board and the step as text', async ({ page, openFile }) => {
  await openFile(SCRIPT + figure('hide="sentence list code trace legend transport"') + figure('', 'maze-exercise'));
  await allReady(page);
  const texts = page.getByRole('group', { name: 'The board as text' });
  for (const text of [texts.first(), texts.last()]) {
    await expect(text).toContainText(WRITTEN);
    await expect(text).toContainText('Start: a. Goal: j.a is next to b, d.');
  }
  await expect(page.getByRole('img', { name: /\S/ })).toHaveCount(2);
  await page.locator('maze-trace').evaluate((element) => {
    while (element.snapshot.list.length < 2) element.next();
  });
  await expect(texts.first()).toContainText('Current: a.Waiting: b, d.Unseen: c, e, f, g, h, i, j.');
  await expect(texts.last()).not.toContainText('Unseen');
});

test('the site works under a sub-path, and asks for nothing outside it', async ({ page, site }) => {
  const requests = requestsOf(page);
  const refused = [];
  page.on('response', (response) => response.ok() || refused.push(response.url()));
  for (const name of readdirSync(dist).filter((file) => file.endsWith('.html'))) {
    await page.goto(site.url + name);
    // The iframe's page loads a script only when it has a link to show.
    if (name !== 'embed.html') await page.evaluate(() => mazetrace.ready);
    const links = await page.locator('a[href]:not([href*="://"])').evaluateAll((all) => all.map(({ href }) => href));
    expect([...requests, ...links].filter((url) => !url.startsWith(site.url))).toEqual([]);
  }
  expect(refused).toEqual([]);
  expect(requests).toContain(`${site.url}embed.js`);
});
