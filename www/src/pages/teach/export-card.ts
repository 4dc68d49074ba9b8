// The cards that make an assignment's versions into a file, for a platform or for paper.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { download } from '../../dom/download';
import { typed } from '../../dom/fields';
import { messageOf } from '../../text/errors';
import { capitalised } from '../../text/words';
import type { ReportOf } from '../../worker/jobs';
import { Runner } from '../../worker/runner';
import { textOf } from './draft';
import { type State, state, update, watch } from './state';

/** These are opened to print. The others are downloaded. */
const PRINTED = ['worksheet', 'key'];

const PLATFORM = {
  title: 'Or let your platform mark it',
  hint: 'Import the file as a quiz. Each student draws one version of each question.',
  versions: '20',
  rows: [{ moodle: 'Moodle XML', qti: 'QTI for Canvas' }],
};
const PAPER = {
  title: 'Or put it on paper',
  hint: 'With room to answer. The key is a file of its own.',
  versions: '4',
  rows: [
    { worksheet: 'Worksheet', key: 'Key' },
    { latex: 'LaTeX worksheet', 'latex-key': 'LaTeX key' },
  ],
};

export interface Exporting {
  readonly versions?: string;
  /** What is being made, and the tab that waits to print it. */
  readonly job?: { runner?: Runner<'export'>; tab?: Window | null };
  readonly made?: { address: string; fileName: string; notes: string[]; isInTab?: boolean };
  readonly refusal?: string;
}

export function changeExport(card: string, next: Exporting): void {
  update({ exports: { ...state.exports, [card]: { ...state.exports[card], ...next } } });
}

export function stopExport(card: string, refusal?: string): void {
  const { job, made } = state.exports[card] ?? {};
  job?.runner?.cancel();
  job?.tab?.close();
  if (made) URL.revokeObjectURL(made.address);
  changeExport(card, { job: undefined, made: undefined, refusal });
}

/** What was said of another assignment goes. */
export function stopExportsOnChange(): void {
  const stopAll = () => {
    for (const card of Object.keys(state.exports)) stopExport(card);
  };
  watch(({ work }) => work.draft, stopAll);
}

function start(card: string, to: string, versions: string): void {
  stopExport(card, versions === '' ? 'give the number of versions' : undefined);
  if (versions === '') return;
  // Later, a browser would take it for a pop-up.
  const tab = PRINTED.includes(to) ? open() : null;
  tab?.document.body.append(`Making the ${to}…`);

  function report({ file, fileName, notes }: ReportOf<'export'>): void {
    const [address, isInTab] = [URL.createObjectURL(file), tab?.closed === false];
    if (isInTab) tab?.location.replace(address);
    else download(file, fileName);
    changeExport(card, { job: undefined, made: { address, fileName, notes, isInTab } });
  }

  const runner = new Runner(
    { name: 'export', input: { assignment: textOf(state.work.draft), to, versions: Number(versions) } },
    { report, refuse: (error) => stopExport(card, messageOf(error)), change() {} },
  );
  changeExport(card, { job: { runner, tab } });
  runner.start();
}

export function outcome({ job, made, refusal }: Exporting) {
  if (refusal) return html`<p class="refusal">${refusal}.</p>`;
  if (!made) return job ? html`<p>Making the file…</p>` : nothing;
  const link = html`<a href=${made.address} download=${made.fileName}>${made.fileName}</a>`;
  return html`
    <p>${made.isInTab ? 'It is open in a new tab, to print. To keep it:' : 'Downloaded'} ${link}</p>
    <ul>${made.notes.map((note) => html`<li>${capitalised(note)}.</li>`)}</ul>`;
}

function exportCard({ title, hint, rows, ...usual }: typeof PLATFORM | typeof PAPER, exporting: Exporting = {}) {
  const { versions = usual.versions } = exporting;
  const format = ([to, name]: [string, string]) =>
    html`<button type="button" @click=${() => start(title, to, versions)}>${name}</button>`;
  const count = html`<label>Versions
    <input type="number" min="1" .value=${live(versions)} @input=${typed((versions) => changeExport(title, { versions }))}>
  </label>`;
  return html`<section class="card exports">
    <h2>${title}</h2>
    <p class="hint">${hint}</p>
    ${rows.map((row, at) => html`<div class="buttons">${Object.entries(row).map(format)}${at ? nothing : count}</div>`)}
    <div class="outcome news" role="status">${outcome(exporting)}</div>
  </section>`;
}

export const exportCards = ({ exports }: State) =>
  [PLATFORM, PAPER].map((card) => exportCard(card, exports[card.title]));
