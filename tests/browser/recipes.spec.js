// Runs the HTML and JavaScript that the README and the docs give, and the HTML that Share writes.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import MarkdownIt from 'markdown-it';
import { expectLive, MAZE, requestsOf, test, WRITTEN } from './hosts.js';
import { button } from './site.js';
import { dist, installed, root } from './support.js';

const markdown = new MarkdownIt({ html: true });
const tokensOf = (file) => markdown.parse(readFileSync(join(root, file), 'utf8'), {});
const boardOf = (page) => page.locator('maze-trace').evaluate((element) => element.board.trim());
const hashOf = (document, step = 0) => `#step=${step}&maze=${gzipSync(JSON.stringify(document)).toString('base64url')}`;

function recipe(heading) {
  const tokens = tokensOf('docs/embedding.md');
  const start = tokens.findIndex(({ content }) => content === heading);
  return tokens.slice(start).find(({ type }) => type === 'fence').content;
}

test("the README's example, and plain HTML", async ({ page, openFile }) => {
  for (const html of [tokensOf('README.md').find(({ info }) => info === 'html').content, recipe('Plain HTML')]) {
    await openFile(html);
    await expectLive(page);
  }
});

test("the manual's exercises and program", async ({ page, openFile }) => {
  const examples = (file, language) =>
    tokensOf(file).flatMap(({ info, content }) => (info === language ? content : []));
  await openFile(`<script src="mazetrace.js"></script>${examples('docs/element.md', 'html').at(-1)}`);
  await expect(page.locator('maze-exercise .question')).toHaveText([/depth-first/i, /A\*/]);
  // Each comment gives the value of its line.
  const program = examples('docs/programming.md', 'js')[0].replace(/^(.*); \/\/ (.*)$/gm, 'pairs.push([$1, $2]);');
  const pairs = await page.evaluate(`(async (pairs) => { ${program}; return pairs; })([])`);
  expect(pairs).toHaveLength(2);
  for (const [value, shown] of pairs) expect(value).toEqual(shown);
});

test('jemdoc', async ({ page, openFile }, info) => {
  test.skip(!installed(['jemdoc']), 'jemdoc is not on the PATH');
  // Its pages ask other sites for MathJax and styles.
  await page.route(/^https?:/, (route) => route.abort());
  writeFileSync(info.outputPath('lecture.jemdoc'), recipe('jemdoc'));
  execFileSync('jemdoc', ['lecture.jemdoc'], { cwd: info.outputDir });
  await openFile(readFileSync(info.outputPath('lecture.html'), 'utf8'));
  await expectLive(page);
  expect(await boardOf(page)).toBe(MAZE);
});

/** Python-Markdown is the converter of MkDocs. */
function pythonMarkdown(input) {
  test.skip(!installed(['markdown_py']), 'Python-Markdown is not on the PATH');
  return execFileSync('markdown_py', ['-x', 'tables', '-x', 'fenced_code'], { input, encoding: 'utf8' });
}

for (const [name, convert] of [
  ['CommonMark', (text) => markdown.render(text)],
  ['Python-Markdown', pythonMarkdown],
]) {
  test(name, async ({ page, openFile }) => {
    await openFile(convert(recipe('Markdown')));
    await expectLive(page);
    expect(await boardOf(page)).toBe(recipe('Markdown').match(/<pre>\n(.*)\n<\/pre>/s)[1]);
    await expect(page.locator('body > p > em')).toHaveText('never');
  });
}

test('reveal.js turns its page only when the figure lacks the focus', async ({ page, openFile }, info) => {
  for (const file of ['reveal.js', 'reveal.css']) {
    cpSync(join(root, 'node_modules/reveal.js/dist', file), info.outputPath('reveal', file));
  }
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  await openFile(recipe('reveal.js'));
  await expectLive(page);
  await page.locator('.board').click();
  for (const key of ['ArrowRight', 'PageDown', 'Space', 'End']) await page.keyboard.press(key);
  await expect(page.locator('.counter')).toHaveText(/^step (\d+) of \1$/);
  expect(await slide()).toBe(0);
  await page.mouse.click(5, 5);
  await page.keyboard.press('ArrowRight');
  await expect.poll(slide).toBe(1);
});

const GRID = {
  mazetrace: 1,
  title: '</title><script>throw 1</script>" & co',
  options: { algorithm: 'dfs', reverse: true },
  board: { start: '0,0', goals: ['2,3'], cells: ['...X', '.X..', '....'] },
};
const HOSTILE = '</pre><img src=x onerror=alert(1)>&amp;';
const GRAPH = {
  mazetrace: 1,
  options: { algorithm: 'bfs' },
  board: { start: 'a', nodes: [{ name: 'a' }, { name: HOSTILE }], edges: [{ from: 'a', to: HOSTILE }] },
};
/** Text has one character for a cell, so it cannot give the cost of a goal. */
const COSTLY_GOAL = { ...GRID, board: { start: '0,0', goals: ['1,1'], cells: ['..', '.7'] } };

async function shown(scope) {
  await expect(scope.locator('.counter')).toHaveText(/^step 2 of/);
  const { options, board } = JSON.parse(await scope.locator('maze-trace').evaluate((element) => element.document));
  return { options, board };
}

async function share(page, address) {
  await page.goto(address);
  const original = await shown(page);
  await button(page, 'Share').click();
  return original;
}

async function snippet(page, name) {
  await expect(page.getByLabel(name, { exact: true })).not.toHaveValue('');
  return page.getByLabel(name, { exact: true }).inputValue();
}

for (const [name, document, form] of [
  ['a maze', GRID, `<maze-trace algorithm="dfs" reverse step="2">\n<pre>\n${WRITTEN}\n</pre>`],
  ['markup in a name', GRAPH, '&lt;/pre>'],
  ['what text cannot hold', COSTLY_GOAL, '{"mazetrace":1'],
]) {
  test(`Share's element keeps ${name}, through Markdown`, async ({ page, site, course }) => {
    const original = await share(page, site.url + hashOf(document, 2));
    await page.getByText('Embed it', { exact: true }).click();
    const html = await snippet(page, 'Element code');
    expect(html).toContain(form);
    for (const convert of [(text) => markdown.render(text), pythonMarkdown]) {
      await page.goto(course.publish(convert(html)));
      expect(await shown(page)).toEqual(original);
    }
  });
}

test("Share's iframe works in a sandbox, and the recipe makes it fit", async ({ page, site, course }) => {
  const original = await share(page, site.url + hashOf(GRID, 2));
  await page.getByText('Embed it', { exact: true }).click();
  const html = (await snippet(page, 'Iframe code')).replace('<iframe', '<iframe sandbox="allow-scripts"');
  await page.goto(course.publish(recipe('An iframe') + html.replace('&amp;maze', '&amp;hide=code&amp;maze')));
  const frame = page.frameLocator('iframe');
  expect(await shown(frame)).toEqual(original);
  await expect(frame.locator('.code')).toBeHidden();
  await expect(page.locator('iframe')).toHaveAttribute('title', GRID.title);
  const heightOf = async (locator) => Math.ceil((await locator.boundingBox()).height);
  let before = 660;
  for (const width of [1280, 320]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(frame.locator('.player')).not.toHaveClass(/short/);
    await expect.poll(() => heightOf(page.locator('iframe'))).not.toBe(before);
    before = await heightOf(page.locator('iframe'));
  }
});

test("an exercise's element and iframe ask one question, and the frame tells the result", async ({
  page,
  site,
  course,
}) => {
  await share(page, site.url + hashOf(GRID, 2));
  await page.getByText('Set it as an exercise').click();
  const [element, iframe] = [await snippet(page, 'Exercise element code'), await snippet(page, 'Exercise iframe code')];
  expect(element).toContain(WRITTEN);
  await page.goto(course.publish(element + iframe.replace('<iframe', '<iframe sandbox="allow-scripts"')));
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('.question')).toHaveText(await page.locator('.question').textContent());
  await page.evaluate(() => {
    addEventListener(
      'message',
      ({ data }) => data.type === 'mazetrace:answer' && Object.assign(window, { told: data.result }),
    );
  });
  await frame.getByLabel('Your answer').fill('a d');
  await frame.getByLabel('Your answer').press('Enter');
  await expect.poll(() => page.evaluate(() => window.told)).toMatchObject({ correct: false, answer: ['a', 'd'] });
});

test('a site on file:// gives a web page that needs no other file', async ({ page }, info) => {
  const original = await share(page, pathToFileURL(join(dist, 'index.html')).href + hashOf(GRID, 2));
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Web page' }).click(),
  ]);
  const file = info.outputPath(download.suggestedFilename());
  await download.saveAs(file);
  const requests = requestsOf(page);
  await page.goto(pathToFileURL(file).href);
  expect(await shown(page)).toEqual(original);
  await expect(page.locator('h1')).toHaveText(GRID.title);
  expect(requests).toEqual([pathToFileURL(file).href]);
});

test('a frame with no board, or a damaged one, says so', async ({ page, site }) => {
  await page.goto(`${site.url}embed.html`);
  await expect(page.getByRole('alert')).toContainText('holds no board');
  await page.goto(`${site.url}embed.html${hashOf(GRID).slice(0, -9)}`);
  await expect(page.getByRole('alert')).toContainText('cut off or damaged');
});
