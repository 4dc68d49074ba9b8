// From choosing a file of hand-ins on the Mark tab to its painted marks.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dist } from '../../tests/browser/support.js';
import { newPage } from './tab.js';
import { median, ms, printHead, printRow, times } from './table.js';

const QUESTIONS = [
  { algorithm: 'bfs', kind: 'maze' },
  { algorithm: 'recursive-dfs', kind: 'digraph', ask: 'edge-classes' },
  { algorithm: 'dijkstra', kind: 'graph', ask: 'distances' },
  { algorithm: 'astar', kind: 'graph' },
  { algorithm: 'astar', kind: 'digraph', ask: 'table' },
];

/** Runs in the page. A third of the answers are wrong, since it is those that need a diagnosis. */
export function classOf({ students, questions }) {
  const { Assignment, Board, Exercise } = globalThis[Symbol.for('mazetrace.core')];
  const question = (settings, personal) => {
    const document = new Exercise(Board.quiz({ ...settings, personal })).document('');
    return { points: 2, document: JSON.parse(document) };
  };
  const text = JSON.stringify({ 'mazetrace-assignment': 1, title: 'Week 3', questions: questions.map(question) });
  const assignment = new Assignment(text);
  const rows = Array.from({ length: students }, (_, number) => {
    const answers = assignment.forStudent(`s${number}`).map((exercise, place) => {
      const words = exercise.key().split(' ');
      if ((number + place) % 3 === 0) words.splice(1 + (number % (words.length - 1)), 1);
      exercise.free();
      return words.join(' ');
    });
    return `Student ${number},${assignment.handIn(`s${number}`, answers)}`;
  });
  return { text, csv: ['Name,Response', ...rows].join('\n') };
}

export async function marking() {
  const page = await newPage();
  await page.goto(pathToFileURL(join(dist, 'marking.html')).href);
  await page.evaluate(() => mazetrace.ready);
  printHead('students', 'five questions each', 'against 100');
  let first;
  for (const students of [100, 1000, 10_000]) {
    const { text, csv } = await page.evaluate(classOf, { students, questions: QUESTIONS });
    const laps = [];
    for (let round = 0; round < 3; round++) {
      await page.reload();
      await page.setInputFiles('#exercise', { name: 'week.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
      await page.getByText('Question 5').waitFor();
      await page.evaluate(() => {
        globalThis.took = new Promise((resolve) => {
          addEventListener('change', ({ timeStamp }) => {
            const painted = () =>
              document.querySelector('table') &&
              requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
            new MutationObserver(painted).observe(document.querySelector('main'), { childList: true });
          });
        });
      });
      await page.setInputFiles('#answers', { name: 'class.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
      laps.push(await page.evaluate(() => took));
    }
    first ??= median(laps);
    printRow(students, ms(median(laps)), times(median(laps) / first));
  }
  await page.close();
}
