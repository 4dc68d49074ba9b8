// How long a random walk takes, and how often one that remembers gets stuck.
import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { Scene, type WalksReport } from '../../core';
import { make } from '../../dom/make';
import { pageState } from '../../dom/page';
import { Plot } from '../../plots/plot';
import { grouped } from '../../text/numbers';
import { withBoard } from '../../worker/jobs';
import { LECTURE_MAZE } from '../shared/example-boards';
import { Picture } from '../shared/picture';
import { decimal, lengthsChart, percent, stuckChart } from './charts';
import { counts, experiment } from './experiment';

const TOO_LARGE = 'too large to work out';

export const [maze, setMaze] = pageState({ board: LECTURE_MAZE as string, title: "The lecture's maze" });
const mazeElement = make('div', { id: 'maze' });
const picture = new Picture(mazeElement);
const [lengthsPlot, stuckPlot] = [new Plot('lengths'), new Plot('stuck')];

export const walks = experiment({
  name: 'walks',
  title: 'Walking at random',
  label: 'Walks',
  progressLabel: 'Walks taken',
  fields: { start: 'j', goal: 'd', seed: '1', count: '10000' },
  input({ count, ...options }) {
    const scene = withBoard(maze.board, (board) => new Scene(board, { ...options, algorithm: 'remembering-walk' }));
    picture.show(scene, 0);
    return { board: maze.board, options, count: Number(count) };
  },
  trialsIn: ({ walks }) => walks,
});

export function walkIn(board: string, title: string): void {
  const scene = withBoard(board, (board) => new Scene(board));
  const { start, goals } = scene.setup();
  const ends = { start: scene.label(start), goal: goals.map((goal) => scene.label(goal)).join(' ') };
  scene.free();
  setMaze({ board, title });
  walks.run(ends);
}

type Figure = [figure: string, note: string];

function lengthFigures({ expectedLength: exact, lengths, unfinished, walks }: WalksReport): Figure[] {
  const expected = exact.kind === 'known' ? decimal(exact.value) : exact.kind === 'infinite' ? '∞' : '?';
  return [
    [expected, exact.kind === 'too-large' ? TOO_LARGE : 'moves expected, exactly'],
    lengths ? [decimal(lengths.mean), `mean of ${grouped(walks - unfinished)} walks`] : ['–', 'no walk to average'],
  ];
}

function stuckFigures({ stuckChance: exact, stuckOdds: odds, stuck, walks }: WalksReport): Figure[] {
  const chance = exact.kind === 'known' ? percent(exact.value) : '?';
  return [
    [odds && odds[1] > 1 ? odds.join(' in ') : chance, exact.kind === 'known' ? 'get stuck, exactly' : TOO_LARGE],
    [percent(stuck / walks), `of ${grouped(walks)} walks did`],
  ];
}

/** What theory says, beside what happened. */
function figures(ids: [string, string], given: Figure[] = []) {
  const figure = (id: string, at: number) => html`<p class=${at === 0 ? 'exact' : ''}>
    <b class="figure" id=${id}>${given[at]?.[0] ?? '–'}</b> <span id="${id}-note">${given[at]?.[1]}</span>
  </p>`;
  return html`<div class="figures" aria-live="polite">${ids.map(figure)}</div>`;
}

function remarksOn({ expectedLength: exact, lengths, histogram, unfinished }: WalksReport): string {
  const remarks = [
    exact.kind === 'infinite' && 'The walk may never reach the goal, so its expected length is infinite.',
    lengths &&
      `Half took ${grouped(lengths.quartiles[2])} moves or fewer, and the longest ${grouped(lengths.quartiles[4])}.`,
    histogram.beyond > 0 && `Past the right edge: ${grouped(histogram.beyond)}.`,
    unfinished > 0 && `Given up at the step limit, and left out of the mean: ${grouped(unfinished)}.`,
  ];
  return remarks.filter(Boolean).join(' ');
}

export function walksSection() {
  const { report, wanted = 0 } = walks.state.latest ?? {};
  const fields = [
    walks.field('Start', 'start'),
    walks.field('Goal', 'goal'),
    walks.field('Seed', 'seed', { keypad: 'numeric' }),
    walks.menu('Walks', 'count', counts(100, 1000, 10_000, 1_000_000)),
  ];
  const cards = html`
    <div class="card">
      <h3>${maze.title}</h3>
      ${mazeElement}
      <p class="hint">Open a maze or graph of your own to walk in that.</p>
    </div>
    <div class="card">
      <h3>How long does a random walk take?</h3>
      ${figures(['expected', 'mean'], report && lengthFigures(report))}
      ${guard([report], () => lengthsPlot.of(report && lengthsChart(report)))}
      <p class="hint">
        From any cell the expected length is 1 more than the mean of its neighbours', and at the goal it is 0.
        ${report && remarksOn(report)}
      </p>
    </div>
    <div class="card">
      <h3>Does it help to remember?</h3>
      ${figures(['chance', 'share'], report && stuckFigures(report))}
      ${guard([report], () => stuckPlot.of(report && stuckChart(report, wanted)))}
      <p class="hint">
        A walk that never returns to a cell is short, but it cannot back out of a dead end. The exact chance is a sum over
        every walk that it could take. Depth-first search is the cure.
      </p>
    </div>`;
  return walks.section(fields, cards);
}
