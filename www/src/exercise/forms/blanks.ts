// What the forms with a blank for each node or edge share.
import { make } from '../../dom/make';
import { entered } from '../fields';
import { type AnswerForm, type Desk, markAmong, ONE_BY_ONE } from './form';

type Field = HTMLInputElement | HTMLSelectElement;

export interface Blank {
  label: string;
  /** Its node, or the ends of its edge. */
  nodes: number[];
  /** One for each of its cells. */
  fields: Field[];
  /** What follows the label, if that is more than the fields. */
  shown?: (Node | string)[];
}

export function blanksForm(desk: Desk, blanks: Blank[], hint: string, ...before: HTMLElement[]): AnswerForm {
  const fields = blanks.flatMap((blank) => blank.fields);
  const write = () => desk.write(desk.exercise.ofCells(fields.map(({ value }) => value)));
  const items = blanks.map((blank) => {
    const item = make('li', {}, make('b', {}, blank.label), make('span', {}, ...(blank.shown ?? blank.fields)));
    item.addEventListener('input', write);
    onSettled(item, () => blank.fields.every(({ value }) => value.trim() !== '') && desk.step());
    item.addEventListener('focusin', () => desk.board.highlight(blank.nodes));
    item.addEventListener('focusout', () => desk.board.highlight([]));
    return item;
  });
  for (const [index, field] of fields.entries()) {
    const next = fields[index + 1];
    field.onkeydown = entered(() => (next ? next.focus() : desk.submit()));
  }
  const grid = make('ul', { class: 'blanks' }, ...items);
  const longest = blanks.reduce((most, { label }) => Math.max(most, [...label].length), 1);
  grid.style.setProperty('--letters', String(Math.min(longest, 14)));
  return {
    controls: [make('p', { class: 'hint' }, hint), ...before, grid],
    typing: 'folded',
    stepwise: ONE_BY_ONE,
    show({ cells }) {
      for (const [index, field] of fields.entries()) field.value = cells[index] ?? '';
    },
    mark(place) {
      markAmong(
        blanks.map((blank) => blank.fields),
        place,
      );
      desk.board.flag(blanks[place ?? -1]?.nodes ?? []);
    },
  };
}

/** Arrow keys change a menu at each choice that they pass, and only the last is meant. */
function onSettled(item: HTMLElement, act: () => void): void {
  let isBrowsing = false;
  const noteKey = ({ key, target }: KeyboardEvent) => {
    isBrowsing ||= target instanceof HTMLSelectElement && key.startsWith('Arrow');
  };
  item.addEventListener('keydown', noteKey, { capture: true });
  item.addEventListener('change', () => isBrowsing || act());
  item.addEventListener('focusout', () => {
    if (isBrowsing) act();
    isBrowsing = false;
  });
}

/** Fills in a field as if the student had. */
export function fill(field: Field, value: string): void {
  field.value = value;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Pressing a node on the board goes to its first empty field. */
export function focusOnPress(desk: Desk, blanks: Blank[]): void {
  desk.board.onNode((node) => {
    const fields = blanks.find(({ nodes }) => nodes[0] === node)?.fields ?? [];
    (fields.find(({ value }) => value === '') ?? fields[0])?.focus();
  });
}

/** A menu that begins empty. Each choice is a value and its title. */
export function menuOf(name: string, choices: string[][]): { field: HTMLSelectElement; shown: HTMLElement[] } {
  const options = choices.map(([value = '', title = value]) => new Option(title, value));
  const field = make('select', { 'aria-label': name }, new Option('', ''), ...options);
  return { field, shown: [make('span', { class: 'menu' }, field)] };
}
