import type { ClassMarks, MarkedRow } from '../../core';
import { download } from '../../dom/download';
import { find } from '../../dom/find';
import { make } from '../../dom/make';
import type { MarkedClass } from '../../worker/hand-ins';
import { LongTable } from './long-table';
import { mistakeChart } from './mistake-chart';
import { downloadMarks, sentences } from './parts';

/** The CSV file has them all. */
const MOST_UNMARKED = 50;

/** For an assignment: the files for a gradebook, the chart of mistakes, and each student's marks and feedback. */
export class ClassResults {
  readonly #element = find('#class-marks');
  readonly #table = new LongTable<MarkedRow>(find('#class-rows'), find('#more-students'), rowOf);
  #marked: MarkedClass | undefined;

  constructor() {
    find('#download-totals').addEventListener('click', () => downloadMarks(this.#marked?.csv ?? ''));
    for (const platform of ['canvas', 'moodle'] as const) {
      find(`#for-${platform}`).addEventListener('click', () => this.#save(platform));
    }
  }

  hide(): void {
    this.#element.hidden = true;
  }

  show(marked: MarkedClass): void {
    const { marks, gradebooks } = marked;
    const isRefused = typeof gradebooks === 'string';
    this.#marked = marked;
    for (const id of ['#for-canvas', '#for-moodle']) find<HTMLButtonElement>(id).disabled = isRefused;
    find('#roster-refusal').textContent = isRefused ? `${gradebooks}.` : '';
    // Who is left out is the same on either platform, and should be seen before a file is saved.
    const inCommon = isRefused ? [] : gradebooks.canvas.notes.filter((note) => gradebooks.moodle.notes.includes(note));
    find('#gradebook-notes').replaceChildren(...sentences(inCommon));
    const unmarked = marks.rows.filter(({ total }) => total === null);
    find('#unmarked').replaceChildren(
      ...sentences(unmarked.slice(0, MOST_UNMARKED).map(({ line, note }) => `Line ${line}: ${note}`)),
    );
    find('#chart').replaceChildren(...mistakeChart(marked));
    find('#class-headings').replaceChildren(...headings(marks));
    this.#table.show(marks.rows.filter(({ total }) => total !== null));
    this.#element.hidden = false;
  }

  #save(platform: 'canvas' | 'moodle'): void {
    const gradebooks = this.#marked?.gradebooks;
    if (typeof gradebooks !== 'object') return;
    find('#gradebook-notes').replaceChildren(...sentences(gradebooks[platform].notes));
    download(gradebooks[platform].csv, `marks-for-${platform}.csv`);
  }
}

function headings({ points, questions }: ClassMarks): HTMLElement[] {
  const each = questions.map(({ title }, place) => make('th', { scope: 'col', class: 'each', title }, `Q${place + 1}`));
  const column = (title: string) => make('th', { scope: 'col' }, title);
  return [column('Student'), column(`Total of ${points}`), ...each, column('Feedback')];
}

function rowOf({ student, total, questions, note }: MarkedRow): HTMLElement {
  const score = (points: number | null, isRight: boolean, kind = '') =>
    make('td', { class: `score ${kind} ${isRight ? 'right' : ''}` }, String(points));
  const wrong = questions.flatMap(({ correct, answer, message }, place) =>
    correct ? [] : [make('p', {}, make('b', {}, `Question ${place + 1}. `), make('code', {}, answer), ` ${message}`)],
  );
  const summary = make('summary', {}, `${wrong.length} to look at`);
  const feedback = wrong.length > 0 ? make('details', {}, summary, ...wrong) : 'All correct';
  return make(
    'tr',
    {},
    make('th', { scope: 'row' }, student),
    score(total, wrong.length === 0),
    ...questions.map(({ points, correct }) => score(points, correct, 'each')),
    make('td', { class: 'feedback' }, feedback, note && make('small', {}, note)),
  );
}
