// What the marks of an exercise and of an assignment have in common.
import { download } from '../../dom/download';
import { make } from '../../dom/make';
import { grouped } from '../../text/numbers';

/** Without it, Excel misreads names with accents. */
const BYTE_ORDER_MARK = '\ufeff';

export function downloadMarks(csv: string): void {
  download(BYTE_ORDER_MARK + csv, 'marks.csv');
}

/** One bar of the chart of mistakes. */
export function bar(students: number, ofAll: number, ...words: Node[]): HTMLElement {
  const item = make('li', {}, make('b', {}, grouped(students)), ...words);
  item.style.setProperty('--share', `${(100 * students) / ofAll}%`);
  return item;
}

export function sentences(notes: string[]): HTMLElement[] {
  return notes.map((note) => make('li', {}, `${note}.`));
}
