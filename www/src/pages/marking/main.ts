// Teach's second tab: `mazetrace grade` for those with no terminal.
import { html, nothing } from 'lit-html';
import { ready } from '../../core';
import { keepDrawn, pageState } from '../../dom/page';
import { checkFileSize } from '../../loading/files';
import { messageOf } from '../../text/errors';
import type { ClassFile, MarkingReport } from '../../worker/marking';
import { Runner } from '../../worker/runner';
import { isAssignmentLink, isLink } from '../shared/link';
import { handedInCard, setCard } from './inputs';
import { playLinks } from './mistake-chart';
import { results } from './results';
import { type Actions, ROWS_AT_A_TIME, type State } from './state';
import { behindLink, type WhatWasSet, whatWasSet } from './what-was-set';

const UNMARKED = { decisions: [], report: undefined, marked: undefined, platform: undefined };

const [state, show] = pageState<State>({
  ...UNMARKED,
  link: '',
  setRefusal: '',
  files: [],
  outOf: '',
  links: [],
  rowsOnShow: 0,
});
let runner: Runner<'mark'> | undefined;

const page = () => html`<main>
  <div class="wide">
    <nav class="page-tabs" aria-label="Teach">
      <a href="teach.html">Set</a>
      <a href="marking.html" aria-current="page">Mark</a>
    </nav>
    <h2>Mark a class</h2>
  </div>
  ${setCard(state, actions)} ${handedInCard(state, actions)} ${state.marked ? results(state.marked, state, actions) : nothing}
</main>`;

function mark(change: Partial<State>): void {
  runner?.cancel();
  const { set, files, roster, decisions, outOf } = { ...state, ...change };
  if (!set || set.is === 'board' || files.length === 0) {
    show({ ...change, report: undefined });
    return;
  }
  show({ ...change, report: { is: 'marking', done: 0, rows: 0 } });
  const all = outOf === '' ? decisions : [...decisions, ['out-of', outOf] as const];
  const input = { set: set.text, files, roster, decisions: all };
  runner = new Runner({ name: 'mark', input }, { report: take, refuse, change() {} }, { inAHurry: true });
  runner.start();
}

async function take(report: MarkingReport): Promise<void> {
  if (report.is !== 'marked') {
    show({ report });
    return;
  }
  const { marked } = report;
  show({ report, marked, links: [], rowsOnShow: Math.max(state.rowsOnShow, ROWS_AT_A_TIME) });
  const links = await playLinks(marked);
  if (marked === state.marked) show({ links });
}

function refuse(error: unknown): void {
  show({ report: { is: 'stopped', message: messageOf(error), alternatives: [] } });
}

/** What is being read for each input. An earlier choice may take longer than the latest. */
const awaited = new Map<keyof State, unknown>();

/** Marks that are on show always belong to the inputs that are on show. */
async function change<Key extends keyof State>(
  key: Key,
  meanwhile: State[Key],
  read: () => Promise<State[Key]>,
  onError = refuse,
): Promise<void> {
  awaited.set(key, read);
  mark({ ...UNMARKED, [key]: meanwhile });
  try {
    const value = await ready.then(read);
    if (awaited.get(key) === read) mark({ [key]: value });
  } catch (error) {
    if (awaited.get(key) === read) onError(error);
  }
}

function takeSet(link: string, read: () => Promise<WhatWasSet | undefined>): void {
  show({ link, setRefusal: '' });
  change('set', undefined, read, (error) => show({ setRefusal: messageOf(error) }));
}

async function contentsOf(file: File): Promise<ClassFile> {
  checkFileSize(file.size);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

const actions: Actions = {
  show,
  decide: mark,
  takeLink: (link) => takeSet(link, async () => (link.trim() ? behindLink(link) : undefined)),
  takeDocument: (file) =>
    takeSet('', async () => file && whatWasSet(new TextDecoder().decode((await contentsOf(file)).bytes))),
  takeFiles: (files) => change('files', [], () => Promise.all(files.map(contentsOf))),
  takeRoster: (file) => change('roster', undefined, async () => file && contentsOf(file)),
  markAnyway: () => mark({ set: state.set && { ...state.set, is: 'exercise' } }),
};

function followAddress(): void {
  if (isLink(location.href) || isAssignmentLink(location.href)) actions.takeLink(location.href);
}

// This page is a tab of Teach.
document.querySelector('header nav a[href="teach.html"]')?.setAttribute('aria-current', 'true');
addEventListener('hashchange', followAddress);
keepDrawn(document.body, page);
followAddress();
