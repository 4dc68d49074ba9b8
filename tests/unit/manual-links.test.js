// Every link in the manual leads to a file and a heading, and so does every mention of a page in the code.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import MarkdownIt from 'markdown-it';

const ROOT = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');
const tokensOf = (path) => new MarkdownIt().parse(read(path), {});

function filesIn(folder, ending) {
  const files = readdirSync(new URL(folder, ROOT), { recursive: true }).filter((file) => ending.test(file));
  return files.map((file) => folder + file.replaceAll('\\', '/'));
}

/** As GitHub makes them from headings. */
function anchorsOf(page) {
  const headings = tokensOf(page).filter((_, at, tokens) => tokens[at - 1]?.type === 'heading_open');
  const words = headings.map(({ content }) => content.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, ''));
  return words.map((heading) => `#${heading.replaceAll(' ', '-')}`);
}

function linksOf(page) {
  const inline = tokensOf(page).flatMap(({ children }) => children ?? []);
  const targets = inline.map((token) => token.attrGet('href') ?? token.attrGet('src')).filter(Boolean);
  return targets.map((target) => new URL(target, new URL(page, ROOT))).filter(({ protocol }) => protocol === 'file:');
}

const isBroken = (link) => !existsSync(link) || (link.hash !== '' && !anchorsOf(link).includes(link.hash));
const PAGES = filesIn('docs/', /\.md$/);

test('every link in the manual leads somewhere', () => {
  const broken = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', ...PAGES].flatMap((page) => {
    const links = linksOf(page).filter(isBroken);
    return links.map((link) => `${page}: ${link}`);
  });
  assert.deepEqual(broken, []);
});

test('the README links to every page', () => {
  const linked = linksOf('README.md').map(({ pathname }) => pathname);
  const unlisted = PAGES.filter((page) => !linked.includes(new URL(page, ROOT).pathname));
  assert.deepEqual(unlisted, []);
});

test('every page that the code names is there', () => {
  const code = ['src/', 'www/src/', 'benches/', 'tests/'].flatMap((folder) => filesIn(folder, /\.(rs|ts|js)$/));
  const broken = code.flatMap((file) => {
    const named = read(file).match(/docs\/[\w-]+\.md(#[\w-]+)?/g) ?? [];
    return named.filter((page) => isBroken(new URL(page, ROOT))).map((page) => `${file}: ${page}`);
  });
  assert.deepEqual(broken, []);
});
