// From opening a page to its first painted figure. MAZETRACE_BASELINE names another mazetrace.js to compare with.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { playerScript, script } from '../../tests/browser/support.js';
import { newPage } from './tab.js';
import { median, ms, printHead, printRow } from './table.js';

const ROUNDS = 15;

const pageFor = (script) => `<!doctype html>
<script src="${pathToFileURL(script)}"></script>
<maze-trace><pre>S..X\n.X..\n...G</pre></maze-trace>
<script>
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  globalThis.shown = document.querySelector('maze-trace').ready.then(painted).then(() => performance.now());
</script>`;

/** Each page has a new process and no cache. The processor time is that of all its threads. */
async function open(file) {
  const page = await newPage();
  await page.goto(pathToFileURL(file).href);
  const elapsed = await page.evaluate(() => shown);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const { metrics } = await devtools.send('Performance.getMetrics');
  await page.close();
  return { elapsed, processor: 1000 * metrics.find(({ name }) => name === 'ProcessTime').value };
}

export async function starting() {
  const folder = mkdtempSync(join(tmpdir(), 'mazetrace-'));
  const rivals = Object.entries({
    'mazetrace-player.js': playerScript,
    'mazetrace.js': script,
    baseline: process.env.MAZETRACE_BASELINE,
  })
    .filter(([, path]) => path)
    .map(([name, path]) => ({ name, path, file: join(folder, `${name}.html`), laps: [] }));
  for (const { file, path } of rivals) writeFileSync(file, pageFor(path));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { file, laps } of rivals) laps.push(await open(file));
  }
  rmSync(folder, { recursive: true });
  printHead('script', 'gzipped', 'first figure', 'processor time');
  for (const { name, path, laps } of rivals) {
    const size = `${Math.round(gzipSync(readFileSync(path)).length / 1000)} kB`;
    printRow(name, size, ms(median(laps.map((lap) => lap.elapsed))), ms(median(laps.map((lap) => lap.processor))));
  }
}
