// The list after each turn. A new row begins as a copy of the last, as it does on paper.
import type { ListEntry } from '../../core';
import { button, make } from '../../dom/make';
import { Entries } from './entries';
import type { AnswerForm, Desk, FormOf } from './form';

export function tableForm(desk: Desk, { priority }: FormOf<'table'>): AnswerForm {
  const table = make('ol', { class: 'answer-rows' });
  let rows: Entries[] = [];
  /** The row that pressed nodes join, and that the board shows. */
  let current: Entries | undefined;

  const textOf = (some: Entries[]) => desk.exercise.ofRows(some.map(({ entries }) => entries));
  const echo = () => textOf(current ? [current] : []);
  const write = () => desk.write(rows.length > 1 || rows[0]?.entries.length ? textOf(rows) : '', echo());
  const choose = (row: Entries | undefined) => {
    current = row;
    for (const each of rows) each.element.previousElementSibling?.setAttribute('aria-pressed', String(each === row));
    desk.board.write(echo());
  };
  const add = (entries: ListEntry[]) => {
    const title = `Row ${rows.length + 1}`;
    const heading = button({}, () => choose(row), title);
    const row = new Entries(desk.board, priority, { changed: write, entered: () => heading.focus() });
    const line = make('li', { 'aria-label': title }, heading, row.element);
    for (const type of ['focusin', 'pointerdown']) line.addEventListener(type, () => choose(row));
    row.entries = entries;
    rows.push(row);
    table.append(line);
  };

  const keys = desk.board.offerNodes((node) => {
    if (!current) return;
    current.entries = [...current.entries, { node, priority: '' }];
    write();
    current.element.lastElementChild?.querySelector('input')?.focus();
  });
  const next = () => {
    if (!desk.step()) return;
    add(rows.at(-1)?.entries ?? []);
    choose(rows.at(-1));
    write();
  };
  const removeLast = () => {
    rows.pop()?.element.parentElement?.remove();
    if (rows.length === 0) add([]);
    choose(rows.at(-1));
    write();
  };
  return {
    controls: [
      table,
      make('p', { class: 'hint' }, 'Press a node to add it to the chosen row. The next row begins as a copy.'),
      keys,
    ],
    actions: [button({}, next, 'Next row'), button({ title: 'Remove the last row' }, removeLast, 'Remove row')],
    typing: 'folded',
    stepwise: 'Row by row',
    show(answer) {
      rows = [];
      table.replaceChildren();
      for (const entries of answer.rows.length > 0 ? answer.rows : [[]]) add(entries);
      choose(rows.at(-1));
    },
    mark(place) {
      for (const [index, line] of [...table.children].entries()) line.classList.toggle('wrong', index === place);
    },
  };
}
