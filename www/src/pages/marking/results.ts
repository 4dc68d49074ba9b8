import { diagnosisInWords, type Grade, type Grades } from '../../core';
import { find } from '../../dom/find';
import { make } from '../../dom/make';
import { LongTable } from './long-table';
import { bar, downloadMarks } from './parts';

/** For one exercise: the tally, the table of marks, and their download. */
export class Results {
  readonly #element = find('#results');
  readonly #table = new LongTable(find('#rows'), find('#more'), rowOf);
  #csv = '';

  constructor() {
    find('#download').addEventListener('click', () => downloadMarks(this.#csv));
  }

  hide(): void {
    this.#element.hidden = true;
  }

  show({ rows, tally }: Grades, csv: string): void {
    this.#csv = csv;
    const bars = tally.map(([id, students]) =>
      bar(students, rows.length, make('span', {}, `${diagnosisInWords(id)} `, make('code', {}, id))),
    );
    find('#tally').replaceChildren(...bars);
    this.#table.show(rows);
    this.#element.hidden = false;
  }
}

function rowOf({ student, line, verdict, note }: Grade): HTMLElement {
  return make(
    'tr',
    {},
    make('th', { scope: 'row' }, student),
    make('td', { class: verdict?.correct ? 'score right' : 'score' }, String(verdict?.score ?? '–')),
    make('td', {}, verdict?.message ?? '', note && make('small', {}, `Line ${line}: ${note}`)),
  );
}
