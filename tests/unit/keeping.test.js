// Nothing that was drawn or typed is lost, and what is carried elsewhere shows the same.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, test } from 'node:test';
import { app, carriedCopies, myMazes, newBrowser, seenIn, seenOf, Tab } from './explore-tab.js';

const sample = (name) => readFileSync(new URL(`../saved/${name}`, import.meta.url), 'utf8');

let tab;
beforeEach(() => {
  newBrowser();
  tab = new Tab();
});

function drawMaze(title, ...walls) {
  tab.startNew();
  for (const col of walls) tab.tap(0, col);
  tab.rename(title);
}

async function assertCarried() {
  const seen = seenIn(tab.session);
  for (const [way, copy] of Object.entries(await carriedCopies(tab.shown))) assert.deepEqual(seenOf(copy), seen, way);
  tab.reload();
  assert.deepEqual(seenIn(tab.session), seen, 'reload');
}

test('undoing through two openings of one maze does not put another in its entry', () => {
  drawMaze('A', 1);
  drawMaze('B', 2);
  tab.openSaved('A');
  tab.tap(0, 3);
  tab.openSaved('A');
  tab.undo();
  tab.undo();
  tab.save();
  assert.deepEqual(myMazes(), { A: '.X...', B: '..X..' });
});

test('a new maze that passes through the look of a saved one is still a new maze', () => {
  drawMaze('Box', 1);
  tab.startNew();
  tab.tap(0, 1);
  tab.tap(0, 2);
  tab.save();
  assert.deepEqual(myMazes(), { Box: '.X...', 'My maze': '.XX..' });
});

test('typing changes the saved maze, but typing another board in its place begins a new one', () => {
  drawMaze('A', 1);
  tab.type('SXX.G');
  tab.type('a -> b', { replaces: true });
  tab.type('a -> b\nb -> c');
  tab.type('p -> q', { replaces: true });
  tab.save();
  assert.deepEqual(myMazes(), { A: '.XX..', 'My maze': '3-node graph', 'My maze (2)': '2-node graph' });
});

test('a maze whose text is deleted a letter at a time, or turned into a graph, is left as it was', () => {
  drawMaze('A', 1);
  for (const text of ['SX..', 'SX', 'S', '']) {
    tab.type(text, { deletes: true });
    tab.save();
  }
  assert.deepEqual(myMazes(), { A: '.X...' });
  tab.openSaved('A');
  tab.type('S -> G');
  tab.save();
  assert.deepEqual(myMazes(), { A: '.X...', 'My maze': '2-node graph' });
});

test('text with a bad line is saved, and can be undone and redone', () => {
  const text = 'SX..G\n..?..';
  drawMaze('A', 1);
  assert.equal(tab.type(text), false);
  tab.tap(0, 2);
  assert.equal(tab.shown.unreadText, undefined);
  tab.undo();
  tab.reload();
  assert.deepEqual([tab.shown.unreadText, tab.cells], [text, '.X...']);
  tab.openExample('Labyrinth');
  tab.openSaved('A');
  assert.equal(tab.shown.unreadText, text);
  tab.type('SX..G');
  tab.save();
  assert.equal(app.readableEntries()[0].unreadText, undefined);
});

test('moving only the start or the goal of an example saves no maze, but outlasts a reload', () => {
  tab.choose('start', 'a');
  tab.tap(4, 4, 'goal');
  tab.tap(1, 2, 'start');
  tab.reload();
  const { start, goals } = JSON.parse(app.documentOf(tab.shown)).board;
  assert.deepEqual([myMazes(), start, goals], [{}, '1,2', ['4,4']]);
});

test('work that a full storage refused outlasts other openings and a reload, and is saved once there is room', () => {
  localStorage.full = true;
  tab.startNew();
  tab.tap(0, 1);
  tab.openExample('Labyrinth');
  tab.reload();
  assert.match(tab.library.failure, /full/);
  localStorage.full = false;
  tab.save();
  assert.deepEqual([myMazes(), tab.library.failure], [{ 'My maze': '.X...' }, null]);
});

test('undoing an opening does not put back a maze that another tab has changed since', () => {
  drawMaze('A', 1);
  const other = new Tab();
  other.openSaved('A');
  other.tap(0, 2);
  other.save();
  tab.openSaved('A');
  tab.undo();
  tab.save();
  assert.deepEqual(myMazes(), { A: '.XX..' });
});

test('a refused search is shown refused under its own name, wherever it is carried', async () => {
  tab.store.dispatch({ type: 'compare', rival: 'dfs' });
  tab.choose('algorithm', 'astar', 1);
  const { lanes, lastStep } = seenIn(tab.session);
  assert.deepEqual([lanes[0].refusal, lanes[1].title, lastStep], [undefined, 'A*', 0]);
  assert.match(lanes[1].refusal, /needs a goal/);
  await assertCarried();
});

test('a walk in the second lane is the same walk wherever it is carried', async () => {
  tab.choose('goal', 'd');
  tab.store.dispatch({ type: 'compare', rival: 'random-walk' });
  tab.store.dispatch({ type: 'view', view: 'graph' });
  tab.store.dispatch({ type: 'seek', step: 5 });
  assert.equal(typeof seenIn(tab.session).lanes[1].seed, 'number');
  await assertCarried();
});

test("a convention that one lane has no use for does not come from, or go to, the other's link", async () => {
  tab.store.dispatch({ type: 'compare', rival: 'dijkstra' });
  tab.choose('mark', 'remove');
  tab.choose('ties', 'lifo', 1);
  tab.choose('algorithm', 'dfs', 1);
  assert.match(seenIn(tab.session).lanes[1].summary, /when added/);
  await assertCarried();
});

test('a pasted graph keeps the algorithm, and the conventions that a graph can have', () => {
  for (const choice of Object.entries({ algorithm: 'dfs', neighbours: 'udlr', reverse: '' })) tab.choose(...choice);
  tab.paste('pq qr');
  assert.deepEqual(tab.shown.lanes, [{ options: { algorithm: 'dfs', reverse: '' } }]);
});

test('a pasted board gets no option that its search has no use for', () => {
  for (const choice of Object.entries({ algorithm: 'dfs', ties: 'lifo', reopen: '', reverse: '' }))
    tab.choose(...choice);
  tab.paste('pq qr');
  assert.deepEqual(tab.shown.lanes, [{ options: { algorithm: 'dfs', reverse: '' } }]);
});

test('My mazes goes to a file and comes back whole, and adds nothing twice', () => {
  drawMaze('A', 1);
  drawMaze('B', 2);
  tab.store.dispatch({ type: 'compare', rival: 'dfs' });
  tab.type('S.X.G\n?');
  tab.save();
  const entries = () => app.readableEntries().map(({ id: _, ...entry }) => entry);
  const [before, file] = [entries(), app.backupOf([])];
  newBrowser();
  assert.deepEqual(app.restore(file), { added: 2, present: 0, damaged: 0 });
  assert.deepEqual(app.restore(file), { added: 0, present: 2, damaged: 0 });
  assert.deepEqual(entries(), before);
});

test('a saved file of mazes opens, and a damaged one changes nothing', () => {
  const file = sample('v1-mazes.json');
  assert.throws(() => app.restore(file.slice(0, -9)), /cut off/);
  assert.throws(() => app.restore(file.replace('1', '2')), /newer/);
  assert.throws(() => app.restore(sample('v1-blocks.json')), /use Open/);
  assert.equal(app.restore('{"mazetrace-mazes": 1, "mazes": [null, 3, {"document": {"board": {}}}]}').damaged, 3);
  assert.deepEqual(myMazes(), {});
  app.restore(file);
  assert.deepEqual(myMazes(), { 'Round the marsh': '.992/.X../....' });
});

test('a saved document opens at its step, comparison and view', () => {
  tab.open(app.ofText({ text: sample('v1-presented.json'), title: '', isDocument: true, typed: false }, tab.shown));
  const { lanes, step, view } = seenIn(tab.session);
  assert.deepEqual([lanes[1].title, lanes[1].seed, step, view], ['Random walk', 7, 3, 'maze']);
});
