// The state of the Hard mazes page, and all that changes it.
import { Board, hardnessBound, Scene, Solved, standings } from '../../core';
import { make } from '../../dom/make';
import { pageState, redraw } from '../../dom/page';
import { Draft } from '../../state/draft';
import { messageOf } from '../../text/errors';
import { type ReportOf, withBoard } from '../../worker/jobs';
import { Runner } from '../../worker/runner';
import { whyNotSaved } from '../shared/maze-storage';
import { Picture } from '../shared/picture';
import { freshSeed } from '../shared/seeds';
import { type Layout, layoutOf, marked, randomMaze } from './mazes';
import { addToMyMazes, type Kept, keep, type Maker } from './memory';
import { type Score, withPoint } from './scoreboard';
import { documentOf, setAddress } from './sharing';
import { type Standing, standingsOf } from './standings';

/** Showing a large maze is slow, so while it is being hardened that gets at most this share of the page's time. */
const DRAWING_SHARE = 0.25;

/** What the fields hold. It may have been refused. */
interface Fields extends Layout {
  seed: string;
  opponent: string;
}

interface State extends Fields {
  /** The hardest maze so far, the search that it is scored against, and who made it. */
  board: string;
  algorithm: string;
  maker: Maker;
  score: Score;
  standings: Standing[];
  runner?: Runner<'harden'>;
  isRedrawing?: boolean;
  refusal?: string;
  remark?: string;
}

export const [state, update] = pageState<State>({
  ...{ size: '10x10', start: '0,0', goal: '5,5', seed: '1', opponent: 'astar' },
  ...{ board: '', algorithm: '', maker: 'chance' },
  score: { points: [], bound: 0, isUsers: false },
  standings: [],
});

export const mazeElement = make('div', { id: 'maze' });
const picture = new Picture(mazeElement);
/** The walls as the user redraws them. It tells of every change, even in the middle of a stroke. */
export const draft = new Draft();
draft.addEventListener('change', () => attempt(takeDrawing));

/** A new seed makes a new maze, unless this one grew from the user's. */
let isFromUser = false;
/** The maze as it was last kept. It is empty while one is brought back, which is no new work. */
let kept = '';
/** Whether the walls were drawn, opened or hardened since a maze last went to My mazes. */
let hasNewWalls = false;
let drawn = '';
let nextDrawing = 0;

export const opponents = () => withBoard('SG', standings).map(({ algorithm, title }) => ({ value: algorithm, title }));

export const titleOfSearch = (algorithm: string) => opponents().find(({ value }) => value === algorithm)?.title;

/** Puts the maze in My mazes, if it is work that is not there yet. */
function shelve(): void {
  if (!hasNewWalls) return;
  const stem = `${state.maker === 'user' ? 'My maze' : 'Hard maze'} for ${titleOfSearch(state.algorithm)}`;
  try {
    update({ remark: `“${addToMyMazes(documentOf(state), stem)}” is in My mazes, in Explore.` });
    hasNewWalls = false;
  } catch (error) {
    update({ remark: `“${stem}” could not be saved: ${whyNotSaved(error)}.` });
  }
}

export const stopHardening = () => state.runner?.stop();

/** A refused change leaves the maze as it was, and nothing can be hardened until it is mended. */
function attempt(change: () => void): void {
  try {
    change();
    update({ refusal: '' });
  } catch (error) {
    stopHardening();
    update({ refusal: messageOf(error) });
  }
}

/** For any change that does not come from a stroke, so that the draft must follow it. */
export function change(how: () => void): void {
  const before = state.board;
  attempt(how);
  if (state.board !== before) followWithDraft();
}

/** Drawing goes on from this maze. Undo brings back the one before. */
function followWithDraft(): void {
  if (state.isRedrawing) draft.open(new Board(state.board), true);
  picture.drawOn(draft, state.isRedrawing ?? false);
  redraw();
}

export function setRedrawing(isRedrawing: boolean): void {
  update({ isRedrawing, refusal: state.isRedrawing && !isRedrawing ? '' : state.refusal });
  if (isRedrawing) stopHardening();
  if (isRedrawing && state.maker === 'machine') shelve();
  followWithDraft();
}

/** Unless it `goesOn` with the user's own maze, the one before goes to My mazes. */
function begin(text: string, { size, start, goal }: Layout, maker: Maker, goesOn = false): void {
  const [board, algorithm] = [marked(text, { size, start, goal }, state.seed), state.opponent];
  // A line that came or went would move the maze under the pointer.
  if (!draft.stroking) update({ remark: '' });
  if (!goesOn) shelve();
  if (maker !== 'machine') isFromUser = maker === 'user';
  state.runner?.cancel();
  update({ board, algorithm, maker, size, start, goal, runner: undefined });
  const hardness = draw();
  const bound = withBoard(board, (maze) => hardnessBound(maze, { algorithm })) ?? 0;
  const isUsers = maker === 'user' && hardness !== null;
  update({ score: { points: hardness === null ? [] : [[0, hardness]], bound, isUsers } });
}

function takeDrawing(): void {
  begin(draft.board.text, layoutOf(draft.board.text), 'user', state.maker === 'user');
  hasNewWalls = true;
}

export const beginAgain = () =>
  begin(state.board, { ...state, size: layoutOf(state.board).size }, state.maker, state.maker === 'user');

/** A new size moves the start to the corner and the goal to the middle. */
export function beginAtRandom(): void {
  const text = randomMaze(state.size, state.seed);
  const usual = layoutOf(text);
  const isResized = !state.board || usual.size !== layoutOf(state.board).size;
  begin(text, isResized ? usual : state, 'chance');
  hasNewWalls = false;
}

export const beginWithSeed = () => (isFromUser ? beginAgain() : beginAtRandom());

export function newMaze(): void {
  update({ seed: freshSeed() });
  change(beginAtRandom);
}

/** A saved document chooses the search too. Throws if the maze is refused, and then changes nothing. */
export function open(text: string, maker: Maker): void {
  const layout = layoutOf(text);
  marked(text, layout, state.seed);
  const { algorithm, labels: _, ...conventions } = withBoard(text, (board) => board.options);
  const isOffered = opponents().some(({ value }) => value === algorithm);
  if (algorithm && isOffered) update({ opponent: algorithm });
  begin(text, layout, maker);
  hasNewWalls = maker !== 'chance';
  const unused = Object.entries(algorithm && !isOffered ? { algorithm } : conventions).map((pair) => pair.join(' '));
  if (unused.length === 0) return;
  const remark = `This page scores each search as it usually runs, so it leaves out: ${unused.join(', ')}.`;
  update({ remark: `${state.remark} ${remark}`.trim() });
}

export function restore({ document, seed, maker, fromUser }: Kept): void {
  update({ seed });
  kept = '';
  isFromUser = fromUser;
  open(document, maker);
}

export function remember(): void {
  const [document, { seed, maker }] = [documentOf(state), state];
  const hasChanged = kept !== '' && document !== kept;
  const isNewWork = hasChanged && maker !== 'chance';
  kept = document;
  if (hasChanged) setAddress();
  if (!keep({ document, seed, maker, fromUser: isFromUser }, isNewWork) && isNewWork) {
    update({ remark: 'This browser cannot save the maze. Download it to keep it.' });
  }
}

/** Returns the hardness. */
function draw(): number | null {
  const began = performance.now();
  const { algorithm } = state;
  const hardness = withBoard(state.board, (board) => {
    picture.show(new Scene(board, { algorithm, labels: 'coordinates' }), Infinity);
    update({ standings: standingsOf(board) });
    const solved = new Solved(board, { algorithm });
    const { hardness } = solved.solutionPart();
    solved.free();
    return hardness;
  });
  drawn = state.board;
  remember();
  nextDrawing = began + (performance.now() - began) / DRAWING_SHARE;
  return hardness;
}

function report({ board, evaluations, hardness }: ReportOf<'harden'>): void {
  const maker = board === state.board ? state.maker : 'machine';
  hasNewWalls ||= board !== state.board;
  update({ board, maker, score: withPoint(state.score, evaluations, hardness) });
  if (board !== drawn && performance.now() >= nextDrawing) draw();
}

export function startHardening(): void {
  if (state.runner?.state === 'ended') return;
  setRedrawing(false);
  if (state.maker === 'user') shelve();
  const input = { board: state.board, options: { algorithm: state.opponent, seed: state.seed } };
  const refuse = (error: unknown) => update({ refusal: messageOf(error) });
  const change = () => {
    if (state.runner?.state === 'ended') shelve();
    if (state.board === drawn) redraw();
    else draw();
  };
  update({ runner: state.runner ?? new Runner({ name: 'harden', input }, { report, change, refuse }) });
  state.runner?.start();
}
