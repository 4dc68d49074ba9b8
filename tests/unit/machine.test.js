// The state machine alone: boards are mere strings here.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './support.js';

const { beginningAt, NOTHING, next, newOrigin, readComparison, writeComparison } = await load(
  'state/machine',
  'state/timeline',
  'state/shown',
  'state/comparison',
);

const board = (source) => ({ source, notes: [], edited: 'terrain' });
const edit = (source, more) => ({ type: 'edit', board: board(source), ...more });
const choose = (lane, name, value) => ({ type: 'choose', lane, name, value });
const searched = (lastStep, seeds = []) => ({ type: 'searched', search: { state: 'done', lastStep }, seeds });
const seek = (step) => ({ type: 'seek', step });
const [UNDO, REDO] = [{ type: 'undo' }, { type: 'redo' }];

function open(source, options = {}, undoable = true) {
  const shown = { board: board(source), lanes: [{ options }], step: 0, origin: newOrigin({ title: source }) };
  return { type: 'open', shown, undoable };
}

const run = (...actions) => actions.reduce(next, beginningAt(NOTHING));
const shownAfter = (...actions) => run(...actions).present;
const optionsAfter = (...actions) => shownAfter(...actions).lanes.map(({ options }) => options);

test('undoing an edit takes back the board, and keeps the search that was chosen since', () => {
  const shown = shownAfter(open('A'), edit('A1'), choose(0, 'algorithm', 'dfs'), UNDO);
  assert.deepEqual([shown.board.source, shown.lanes], ['A', [{ options: { algorithm: 'dfs' } }]]);
});

test('undoing an opening brings the other maze back just as it was left, and redoing it does too', () => {
  const first = [open('A'), { type: 'compare', rival: 'dfs' }, { type: 'view', view: 'graph' }, searched(9), seek(4)];
  const second = [open('B', { algorithm: 'astar' }), searched(7), seek(2)];
  const [a, b] = [run(...first), second.reduce(next, run(...first))];
  assert.deepEqual([UNDO, searched(9)].reduce(next, b).present, a.present);
  assert.deepEqual([UNDO, REDO, searched(7)].reduce(next, b).present, b.present);
});

test('an opening that cannot be undone ends the history', () => {
  assert.deepEqual(run(open('A'), edit('A1'), open('B', {}, false)).past, []);
});

test('an edit drops the labels of the start and goal, and undo brings them back with their board', () => {
  const actions = [open('A', { start: 'j', goal: 'd' }), edit('A1')];
  assert.deepEqual(optionsAfter(...actions), [{}]);
  assert.deepEqual(optionsAfter(...actions, UNDO), [{ start: 'j', goal: 'd' }]);
});

test('an edit shows the end from the first or the last step, and otherwise keeps the step', () => {
  const steps = [0, 4, 9].map((step) => shownAfter(open('A'), searched(9), seek(step), edit('B'), searched(20)).step);
  assert.deepEqual(steps, [20, 4, 20]);
});

test('a step waits for its search, and then stays within it', () => {
  assert.equal(shownAfter(open('A'), seek(50), searched(60)).step, 50);
  assert.equal(shownAfter(open('A'), seek(50), searched(9)).step, 9);
  for (const step of [-1, Number.NaN]) assert.equal(shownAfter(open('A'), searched(9), seek(step)).step, 0);
});

test('a series is undone as one, and a series that comes to nothing leaves nothing to undo or redo', () => {
  const typed = [open('A'), edit('A1', { series: 'typing' }), edit('A2', { series: 'typing' })];
  assert.equal(shownAfter(...typed, UNDO).board.source, 'A');
  assert.equal(shownAfter(...typed, edit('A3', { series: 'deleting' }), UNDO).board.source, 'A2');
  const { past, future } = run(...typed, { type: 'cancel-series' });
  assert.deepEqual([past, future], [[], []]);
});

test('a choice in one lane leaves the other alone, but for the start and the goal', () => {
  const compared = [open('A', { algorithm: 'astar' }), { type: 'compare', rival: 'bfs' }];
  assert.deepEqual(optionsAfter(...compared, choose(0, 'ties', 'fifo'), choose(1, 'start', 'b')), [
    { algorithm: 'astar', ties: 'fifo', start: 'b' },
    { algorithm: 'bfs', start: 'b' },
  ]);
});

test('a lane keeps its drawn seed until it is given another algorithm or a new walk', () => {
  const walks = [open('A'), { type: 'compare', rival: 'random-walk' }, searched(9, ['5', '6'])];
  const seedsAfter = (action) => shownAfter(...walks, action).lanes.map(({ drawnSeed }) => drawnSeed);
  assert.deepEqual(seedsAfter(edit('B')), ['5', '6']);
  assert.deepEqual(seedsAfter(choose(1, 'seed', undefined)), ['5', undefined]);
  assert.deepEqual(seedsAfter(choose(0, 'algorithm', 'bfs')), [undefined, '6']);
});

test('saving a maze names all its versions, and no other maze', () => {
  const [a, b] = [open('A'), open('B')];
  const origin = { ...a.shown.origin, title: 'Saved' };
  const { past, present } = run(a, edit('A1'), b, { type: 'identify', origin });
  assert.deepEqual(
    [...past, present].map(({ origin }) => origin.title),
    ['Saved', 'Saved', 'B'],
  );
});

test('the history of huge boards forgets its oldest', () => {
  const huge = Array.from({ length: 10 }, (_, index) => edit(String(index).repeat(2 ** 24)));
  assert.deepEqual(
    run(open('A'), ...huge).past.map(({ board }) => board.source[0]),
    [...'5678'],
  );
});

test('any two lanes come back from the words of `compare`', () => {
  const sets = [{}, { mark: 'remove' }, { seed: '3', ties: 'fifo' }, { ties: 'deep', reverse: '' }];
  const flagsOn = (options) => Object.fromEntries(Object.entries(options).filter(([, value]) => value !== 'false'));
  for (const own of sets.map((set) => ({ algorithm: 'bfs', ...set }))) {
    for (const rival of sets.map((set) => ({ algorithm: 'bfs', ...set }))) {
      assert.deepEqual(flagsOn(readComparison(writeComparison(rival, own), own)), rival);
    }
  }
  assert.deepEqual(readComparison('', { algorithm: 'astar' }), { algorithm: 'dijkstra' });
  assert.throws(() => readComparison('no-colour', {}), /"no-colour" is not an option/);
});
