// Large solutions and snapshots build their long fields on demand, and must still act as plain data. These run in Node.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from '@playwright/test';
import { binary, watchWasmMemory } from './support.js';

let Board;

test.beforeAll(async () => {
  watchWasmMemory();
  const api = await import('../../www/dist/module/api.js');
  await api.ready;
  Board = api.Board;
});

const openGrid = (side) => `S${`${'.'.repeat(side)}\n`.repeat(side).slice(1, -2)}G`;
/** Two one-way routes to the next fork, so that a random walk is long and yet sure to end. */
const fork = (n) => `n${n} -> a${n} 0.1\nn${n} -> b${n} 0.3\na${n} -> n${n + 1} 0.2\nb${n} -> n${n + 1} 0.4\n`;
const BOARDS = {
  grid: openGrid(60).replaceAll('....\n', '.7X.\n'),
  graph: Array.from({ length: 1500 }, (_, place) => fork(place)).join(''),
};
const SEARCHES = [
  ['grid', { algorithm: 'bfs', labels: 'letters' }],
  ['grid', { algorithm: 'recursive-dfs', neighbours: 'rdlu', reverse: true, start: '5,5', 'goal-test': 'never' }],
  ['grid', { algorithm: 'dijkstra', ties: 'lifo' }],
  ['graph', { algorithm: 'random-walk', start: 'n0', goal: 'n1500' }],
  ['graph', { algorithm: 'dijkstra', start: 'n1', goal: 'n1500' }],
];

const isLazy = (record) => 'get' in Object.getOwnPropertyDescriptor(record, 'order');

function solvedNatively(text, options) {
  const flags = Object.entries(options).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
  const settings = { input: text, stdio: 'pipe', maxBuffer: 2 ** 28 };
  return JSON.parse(execFileSync(binary, ['solve', '-', '--json', ...flags], settings));
}

for (const [name, options] of SEARCHES) {
  test(`${options.algorithm} on a ${name} reads the same after an edit and another search`, () => {
    const board = new Board(BOARDS[name]);
    const trace = board.trace(options);
    const take = () => [trace.solution, trace.snapshot(2500), trace.snapshot(Infinity)];
    const [expected, unread] = [structuredClone(take()), take()];
    const solution = board.solve(options);
    board.edit({ type: 'start', at: name === 'grid' ? '9,9' : 'n9' });
    board.solve();
    assert.ok([solution, ...unread].every(isLazy));
    assert.deepEqual(unread, expected);
    const seeded = solution.seed === null ? options : { ...options, seed: solution.seed };
    assert.deepEqual(solution, solvedNatively(BOARDS[name], seeded));
  });
}

test('after free(), what was read stays, and what was not is refused', () => {
  const board = new Board(BOARDS.grid);
  const trace = board.trace();
  const records = [board.solve(), trace.solution, trace.snapshot(9000)];
  const orders = records.map(({ order }) => [...order]);
  trace.free();
  board.free();
  // These may be given the very memory that was freed.
  new Board(BOARDS.graph).trace();
  for (const [index, record] of records.entries()) {
    assert.deepEqual(record.order, orders[index]);
    assert.throws(() => record.parent, /'parent' can no longer be read: read it before the \w+'s free\(\)/);
  }
});

test('a loop of edits and searches on a large board does not fill the memory', () => {
  const board = new Board(`${'.'.repeat(2000)}\n`.repeat(2000).replace('.', 'S'));
  board.edit({ type: 'goals', at: ['0,600'] });
  const round = (col) => {
    board.edit({ type: 'block', at: `1999,${col}`, solid: true });
    return board.solve();
  };
  const first = round(0);
  for (let col = 1; col < 12; col++) round(col);
  const settled = wasmMemory.buffer.byteLength;
  for (let col = 12; col < 24; col++) round(col);
  assert.ok(wasmMemory.buffer.byteLength - settled < 2 ** 25);
  assert.throws(() => first.path, /can no longer be read/);
  board.free();
});

test('any edits can be undone and redone, and resizes in a row lose nothing', () => {
  const board = Board.generate({ size: '5x5', kind: 'blocks', seed: 1 });
  const texts = [board.text];
  for (const edit of [{ type: 'clear' }, { type: 'clear' }, { type: 'resize', rows: 2, cols: 3 }, { type: 'fill' }]) {
    board.edit(edit);
    assert.throws(() => board.edit({ type: 'resize', rows: 0, cols: 0 }), { name: 'MazeError' });
    if (board.text !== texts.at(-1)) texts.push(board.text);
  }
  const visit = (move) => Array.from({ length: 4 }, () => move() && board.text);
  assert.deepEqual(
    visit(() => board.undo()),
    [texts[2], texts[1], texts[0], false],
  );
  assert.deepEqual(
    visit(() => board.redo()),
    [texts[1], texts[2], texts[3], false],
  );

  const small = new Board('S.X\n3XG');
  const resized = (rows, cols) => small.edit({ type: 'resize', rows, cols }) ?? small.text;
  assert.deepEqual([resized(1, 2), resized(2, 4), resized(2, 3)], ['SG\n', 'S.X.\n3XG.\n', 'S.X\n3XG\n']);
  assert.deepEqual([small.undo(), small.redo()], [false, false]);
});

test('a large record can be copied, compared, changed and frozen', () => {
  const board = new Board(BOARDS.grid);
  const trace = board.trace();
  const small = new Board('S.G');
  for (const [take, plain] of [
    [() => board.solve(), small.solve()],
    [() => trace.snapshot(9000), small.trace().snapshot(1)],
  ]) {
    assert.deepEqual([isLazy(take()), isLazy(plain)], [true, false]);
    assert.deepEqual(Object.keys(take()), Object.keys(plain));
    const parsed = JSON.parse(JSON.stringify(take()));
    assert.ok(parsed.order.length > 1000);
    for (const copy of [take(), { ...take() }, structuredClone(take()), Object.freeze(take())]) {
      assert.deepEqual(copy, parsed);
    }
    const record = take();
    record.order.reverse();
    assert.deepEqual(record.order, parsed.order.toReversed());
    record.order = undefined;
    assert.equal(record.order, undefined);
    delete record.order;
    assert.ok(!('order' in record));
  }
});

test("records that are kept hold none of wasm's memory", () => {
  const kept = [];
  const round = () => {
    const board = new Board(openGrid(200));
    const trace = board.trace();
    kept.push(board.solve(), trace.solution, trace.snapshot(50_000));
    assert.ok(kept.at(-1).list.length > 0);
    trace.free();
    board.free();
  };
  for (let count = 0; count < 3; count++) round();
  const settled = wasmMemory.buffer.byteLength;
  // Were each to keep only its board, these would take more than is allowed for here.
  for (let count = 0; count < 60; count++) round();
  assert.ok(wasmMemory.buffer.byteLength - settled < 2 ** 21);
});

test('any name can be a key of the states', () => {
  const { states } = new Board('__proto__ constructor\nconstructor z').trace().snapshot(0);
  assert.deepEqual(Object.keys(states).sort(), ['__proto__', 'constructor', 'z']);
});
