import { find } from '../../dom/find';
import { button, make } from '../../dom/make';
import { documentOf } from '../../state/saving';
import { isSameMaze, type Shown } from '../../state/shown';
import type { Store } from '../../state/store';
import { messageOf } from '../../text/errors';
import { summaryOf, titled, titleOf } from '../shared/documents';
import {
  type Damaged,
  deleteEntry,
  type Entry,
  listEntries,
  readEntry,
  whyNotSaved,
  writeEntry,
} from '../shared/maze-storage';
import { setUpBackupButtons } from './backup-buttons';
import type { Library } from './library';
import { ofEntry } from './openings';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The dialog that lists the mazes in this browser. */
export class MyMazes {
  readonly #store: Store;
  readonly #library: Library;
  readonly #show: (shown: Shown) => void;
  readonly #dialog = find<HTMLDialogElement>('#mazes-dialog');
  readonly #list = find('#mazes-dialog ul');
  readonly #news = find('#mazes-news');
  readonly #problem = find('#mazes-dialog .refusal');

  constructor(store: Store, library: Library, show: (shown: Shown) => void) {
    this.#store = store;
    this.#library = library;
    this.#show = show;
    find('#mazes').addEventListener('click', () => {
      this.#fill();
      this.#dialog.showModal();
    });
    setUpBackupButtons(library, (news, isProblem) => {
      this.#fill();
      (isProblem ? this.#problem : this.#news).textContent = news;
    });
  }

  #fill(): void {
    this.#library.save();
    const { unsaved, failure } = this.#library;
    const entries = listEntries();
    const rows = [
      ...unsaved.map((shown) => this.#unsavedRow(shown)),
      ...(entries ?? []).map((entry) => this.#row(entry)),
    ];
    const cause = entries ? failure : 'this browser blocks storage';
    this.#list.replaceChildren(...rows);
    this.#problem.textContent = cause && `Cannot save: ${cause}. Keep your work as a file.`;
    this.#news.textContent =
      rows.length === 0 && entries ? 'Nothing yet. Whatever you draw is saved here as you go.' : '';
    find<HTMLButtonElement>('#save-all').disabled = rows.length === 0;
  }

  /** Work that storage has refused lasts as long as this tab does. */
  #unsavedRow(shown: Shown): HTMLElement {
    const title = (shown.origin.example === undefined && shown.origin.title) || 'New maze';
    const facts = make('small', { class: 'unsaved-note' }, `${summaryOf(documentOf(shown))} · not saved`);
    const isOnShow = isSameMaze(shown, this.#store.shown);
    const open = () => this.#open(() => shown);
    const discard = () => {
      this.#library.discard(shown);
      this.#fill();
      this.#dialog.querySelector('button')?.focus();
    };
    return make(
      'li',
      {},
      button({ class: 'name', 'aria-current': String(isOnShow) }, open, make('b', {}, title), facts),
      ...(isOnShow ? [] : [button({ 'aria-label': `Discard ${title}` }, discard, 'Discard')]),
    );
  }

  #row(entry: Entry | Damaged): HTMLElement {
    const row = make('li');
    const title = 'damaged' in entry ? 'A damaged maze' : titleOf(entry.document) || 'Untitled';
    const remove = button({ 'aria-label': `Delete ${title}` }, () => this.#delete(entry, row, title), 'Delete');
    if ('damaged' in entry) {
      row.append(make('span', { class: 'name' }, make('b', {}, title), make('small', {}, 'It cannot be read')), remove);
      return row;
    }
    const facts = `${summaryOf(entry.document)} · ${WHEN.format(Math.min(entry.changed, Date.now()))}`;
    const current = String(this.#library.holdsShown && entry.id === this.#store.shown.origin.entry?.id);
    // Another tab may have changed it since it was listed.
    const open = () => this.#open(() => ofEntry(readEntry(entry.id) ?? entry));
    row.append(
      button({ class: 'name', 'aria-current': current }, open, make('b', {}, title), make('small', {}, facts)),
      button({ 'aria-label': `Rename ${title}` }, () => this.#rename(entry, row, title), 'Rename'),
      remove,
    );
    return row;
  }

  #open(read: () => Shown): void {
    try {
      this.#show(read());
      this.#dialog.close();
    } catch (error) {
      this.#problem.textContent = `Cannot open it: ${messageOf(error)}.`;
    }
  }

  #rename(listed: Entry, row: HTMLElement, title: string): void {
    const field = make('input', { 'aria-label': 'Name', value: title, maxlength: '80', required: '' });
    const form = make('form', {}, field, make('button', { type: 'submit' }, 'Rename'));
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      const entry = readEntry(listed.id) ?? listed;
      const renamed = { ...entry, document: titled(entry.document, field.value.trim() || title) };
      this.#change(() => {
        writeEntry(renamed);
        this.#library.save();
        this.#swap(row, this.#row(renamed));
      });
    });
    field.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      this.#swap(row, this.#row(listed));
    });
    row.replaceChildren(form);
    field.focus();
    field.select();
  }

  #delete(entry: Entry | Damaged, row: HTMLElement, title: string): void {
    this.#change(() => {
      const restore = deleteEntry(entry.id);
      const undo = () => {
        restore();
        this.#library.save();
        this.#swap(gone, this.#row(entry));
      };
      const gone = make('li', {}, make('span', { class: 'name gone' }, `Deleted ${title}`));
      gone.append(button({}, () => this.#change(undo), 'Undo'));
      this.#swap(row, gone);
      // This may have made room for work that could not be saved.
      this.#library.save();
    });
  }

  #swap(row: HTMLElement, next: HTMLElement): void {
    row.replaceWith(next);
    next.querySelector('button')?.focus();
  }

  #change(write: () => void): void {
    try {
      write();
      this.#problem.textContent = '';
    } catch (error) {
      this.#problem.textContent = `Cannot save: ${whyNotSaved(error)}.`;
    }
  }
}
