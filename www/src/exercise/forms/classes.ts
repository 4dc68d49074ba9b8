// A class for each edge: choose a class and press edges on the board, or use each edge's menu.
import { html } from 'lit-html';
import { make } from '../../dom/make';
import { pressOneOf } from '../fields';
import { blanksForm, fill, menuOf } from './blanks';
import type { AnswerForm, Desk, FormOf } from './form';

export function classesForm(desk: Desk, { classes, fields }: FormOf<'classes'>): AnswerForm {
  const choices = classes.map((name) => [name]);
  const blanks = fields.map(({ label, from, to }) => {
    const { field, shown } = menuOf(`Class of ${label}`, choices);
    return { label, nodes: [from, to], fields: [field], shown };
  });

  let chosen = classes[0] ?? '';
  const choose = (name: string) => {
    chosen = name;
  };
  const palette = make('div', { class: 'switch pens', role: 'group', 'aria-label': 'Class to give' });
  // Each shows its line, so they are the legend too.
  pressOneOf(palette, classes, choose, (name) => html`${name}<i data-class=${name}></i>`);

  desk.board.onEdge(fields, (index) => {
    const field = blanks[index]?.fields[0];
    if (field) fill(field, field.value === chosen ? '' : chosen);
  });
  return blanksForm(desk, blanks, 'Choose a class, and press its edges on the board. Or use the menus.', palette);
}
