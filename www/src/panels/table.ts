import type { Frame, Scene, TableLine } from '../core';
import { make } from '../dom/make';
import type { Context } from '../state/context';
import type { Run } from '../state/recording';
import { longestLabel } from './chips';
import { ScrolledRows } from './scrolled-rows';
import type { Tab } from './tabs';

const FORMATS = [
  ['text', 'Copy'],
  ['csv', 'CSV'],
  ['latex', 'LaTeX'],
] as const;

/** The node's column and those before it hold one short value. Of the rest, the list needs most room. */
const NODE_HEADINGS = ['removed', 'called', 'node'];
const LIST_HEADINGS = ['L', 'call stack'];

/** The table that exams ask for: a row for each turn so far. */
export class TableTab implements Tab {
  readonly name = 'table';
  readonly title = 'Table';
  readonly element: HTMLElement;
  readonly copies = FORMATS.map(([format, title]) => ({
    title,
    hint: `Copy the whole table as ${format === 'text' ? format : title}`,
    text: (scene: Scene) => scene.tableText(format),
  }));
  readonly #headings = make('tr');
  readonly #rows: ScrolledRows;
  #scene: Scene | null = null;
  #step = 0;

  constructor(context: Context) {
    const body = make('tbody');
    const table = make('table', { class: 'turns' }, make('thead', {}, this.#headings), body);
    this.#rows = new ScrolledRows(context, 'Table of turns', table, body, (first, count) => {
      const { rows = [], total = 0 } = this.#scene?.table(this.#step, first, count) ?? {};
      return rows.map((row, index) => rowElement(row, first + index === total - 1));
    });
    this.element = this.#rows.element;
    const forget = () => {
      this.#scene = null;
    };
    context.model.on('unload', forget, context.signal);
  }

  show({ scene, setup, end }: Run): boolean {
    this.#scene = scene;
    this.#rows.resized();
    const { headings } = scene.table(0, 0, 0);
    const nodeColumn = headings.findIndex((heading) => NODE_HEADINGS.includes(heading));
    const digits = Math.max(String(end.order.count).length, setup.scoreWidth);
    // Widths are fixed, or the columns would shift as rows come and go.
    const cells = headings.map((heading, column) => {
      const cell = make('th', { scope: 'col' }, heading);
      const letters = column === nodeColumn ? longestLabel(end.order) : digits;
      if (column <= nodeColumn) cell.style.width = `${Math.max(heading.length + 1, letters) + 1}ch`;
      if (LIST_HEADINGS.includes(heading)) cell.className = 'wide';
      return cell;
    });
    this.#headings.replaceChildren(...cells);
    return true;
  }

  draw({ step }: Frame): void {
    this.#step = step;
    this.#rows.showEnd(this.#scene?.table(step, 0, 0).total ?? 0);
  }
}

function rowElement({ cells, step }: TableLine, isCurrent: boolean): HTMLElement {
  const attributes = { 'data-step': String(step), 'aria-current': isCurrent ? 'step' : 'false' };
  return make('tr', attributes, ...cells.map((cell) => make('td', {}, ...breakable(cell))));
}

/** A pair such as `Sibiu=Arad` or `Sibiu:393` stays together. If it is too wide for that, it breaks after its sign. */
function breakable(cell: string): (Node | string)[] {
  return cell.split(/( +)/).map((word) => {
    const afterSign = word.search(/[=:]/) + 1;
    if (afterSign === 0) return word;
    return make('span', { class: 'pair' }, word.slice(0, afterSign), make('wbr'), word.slice(afterSign));
  });
}
