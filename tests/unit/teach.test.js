// What Teach makes without its DOM.
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { core, load, MemoryStorage } from './support.js';

const teach = await load(
  ...['topics', 'draft', 'recipes', 'shelf', 'open-assignment'].map((name) => `pages/teach/${name}`),
);
const BOARD = new core.Board('ab ac bd cd de').document();
const draftCalled = (title) => ({ title, questions: [{ points: 1, document: teach.askedOn(BOARD, {}) }] });
const titles = () =>
  teach
    .listAssignments()
    .map(({ title }) => title)
    .sort();

let open;
beforeEach(() => {
  Object.assign(globalThis, { localStorage: new MemoryStorage(), sessionStorage: new MemoryStorage() });
  open = new teach.OpenAssignment(() => {});
});

test('every topic makes five personal questions', async () => {
  for (const topic of teach.TOPICS) {
    const { questions } = teach.outlineOf(await teach.readySet(topic, () => {}));
    assert.deepEqual(
      questions.map(({ personal }) => personal),
      Array(5).fill(true),
      topic.title,
    );
  }
});

test('a further question is on the board that each student gets for the first', () => {
  const first = teach.generated({ algorithm: 'bfs', kind: 'maze', personal: 7 });
  const documents = [first, teach.following(first, { algorithm: 'dfs', ask: 'edges', personal: 8 })];
  const questions = documents.map((document) => ({ points: 1, document }));
  const assignment = new core.Assignment(teach.textOf({ title: '', questions }));
  const boardsOf = (id) => assignment.forStudent(id).map((own) => JSON.parse(own.document('')).board);
  const [ada, bo] = ['ada', 'bo'].map(boardsOf);
  assert.deepEqual(ada[0], ada[1]);
  assert.notDeepEqual(ada[1], bo[1]);
});

test('a new question names the newest generator, even on the board of a stored one', () => {
  const stored = teach.generated({ algorithm: 'astar', kind: 'maze', personal: 7, generator: 2 });
  const further = teach.following(stored, { algorithm: 'astar', ask: 'admissible' });
  const varied = teach.askedOn(BOARD, { personal: 7, vary: 'labels' });
  const generators = [stored, further, varied].map((document) => teach.settingsOf(document).generator);
  assert.deepEqual(generators, [undefined, core.NEWEST_GENERATOR, core.NEWEST_GENERATOR]);
  const questions = [stored, further].map((document) => ({ points: 1, document }));
  assert.throws(() => teach.checkSharedBoard({ title: '', questions }, further), /suits all the questions/);
});

test('opening another keeps the last, and opening one twice keeps it once', () => {
  open.change(draftCalled('One'));
  for (const title of ['Two', 'Three', 'Two']) open.openText(teach.textOf(draftCalled(title)));
  assert.throws(() => open.openText('{"mazetrace-assignment": 1, "questions": ['));
  assert.equal(open.draft.title, 'Two');
  assert.deepEqual(titles(), ['One', 'Three', 'Two']);
});

test('full storage is told of, and the next change saves it all', () => {
  localStorage.full = true;
  open.change(draftCalled('One'));
  assert.notEqual(open.unsaved, '');
  localStorage.full = false;
  open.change({ ...open.draft, title: 'Two' });
  assert.deepEqual([open.unsaved, titles()], ['', ['Two']]);
});

test('a version that was given out outlasts the removal of all its questions', () => {
  open.change(draftCalled('One'));
  open.giveOut();
  open.change(teach.spliced(open.draft, 0, 1));
  open.startAnew();
  assert.deepEqual(titles(), ['One']);
});
