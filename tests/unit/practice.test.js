// Practice's menus come from `asks`, and must lead to no dead end.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { core } from './support.js';

test('every question that Practice offers can be generated, and its key is right', () => {
  const offered = core
    .algorithms()
    .flatMap(({ value: algorithm }) =>
      core.asks(algorithm).flatMap(({ value: ask, kinds }) => kinds.map((kind) => ({ algorithm, ask, kind }))),
    );
  assert.ok(offered.length > 250);
  for (const settings of offered) {
    const board = core.Board.quiz({ ...settings, seed: 1 });
    assert.ok(board.check(board.answer()).correct, JSON.stringify(settings));
    board.free();
  }
});
