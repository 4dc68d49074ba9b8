// Rules that hold for every file of the front end, and for every script that is built from them.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

/** The files in a folder of www whose text matches. */
function filesWith(pattern, folder, ending) {
  const place = new URL(`../../www/${folder}/`, import.meta.url);
  return readdirSync(place, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith(ending) && pattern.test(readFileSync(new URL(file, place), 'utf8')));
}

test("one file alone names the browser's storage", () => {
  assert.deepEqual(filesWith(/(local|session)Storage/, 'src', '.ts'), ['dom/storage.ts']);
});

test('no template writes a style attribute, which a Content Security Policy may ban', () => {
  assert.deepEqual(filesWith(/\sstyle=|\/style-map/, 'src', '.ts'), []);
});

test("each script that holds lit-html has lit-html's licence notice", () => {
  const holders = filesWith(/\$lit\$/, 'dist', '.js');
  assert.ok(holders.includes('mazetrace.js') && holders.includes('explore.js'));
  assert.deepEqual(filesWith(/Google LLC.{1,9}SPDX-License-Identifier: BSD-3-Clause/s, 'dist', '.js'), holders);
});
