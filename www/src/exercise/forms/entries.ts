import type { ListEntry } from '../../core';
import { button, make } from '../../dom/make';
import type { AnswerBoard } from '../board';
import { numberField, onEnter } from '../fields';

interface Listener {
  changed(): void;
  /** A priority has been typed, and left. */
  settled?(): void;
  entered(): void;
}

/** One state of the list, as chips. Each can be taken out, and has a field for its priority if there are priorities. */
export class Entries {
  readonly element = make('ol', { class: 'answer-entries' });
  readonly #board: AnswerBoard;
  readonly #priority: string;
  readonly #listener: Listener;
  #entries: ListEntry[] = [];

  constructor(board: AnswerBoard, priority: string, listener: Listener) {
    this.#board = board;
    this.#priority = priority;
    this.#listener = listener;
    // It takes the focus from a chip that goes.
    this.element.tabIndex = -1;
  }

  get entries(): ListEntry[] {
    return this.#entries;
  }

  set entries(entries: ListEntry[]) {
    this.#entries = entries.map((entry) => ({ ...entry }));
    this.element.replaceChildren(...this.#entries.map((entry) => this.#chip(entry)));
  }

  #chip(entry: ListEntry): HTMLElement {
    const name = this.#board.label(entry.node);
    const remove = () => {
      this.#entries = this.#entries.filter((other) => other !== entry);
      this.element.focus({ preventScroll: true });
      chip.remove();
      this.#listener.changed();
    };
    const chip = make(
      'li',
      {},
      make('b', {}, name),
      ...(this.#priority ? [this.#field(entry, name)] : []),
      button({ 'aria-label': `Take out ${name}` }, remove, '×'),
    );
    return chip;
  }

  #field(entry: ListEntry, name: string): HTMLElement {
    const field = numberField(`${this.#priority} of ${name}`, this.#priority);
    field.value = entry.priority;
    field.addEventListener('input', () => {
      entry.priority = field.value;
      this.#listener.changed();
    });
    field.addEventListener('change', () => this.#listener.settled?.());
    onEnter(field, () => this.#listener.entered());
    return field;
  }
}
