import { grouped } from '../../text/numbers';

/** A table of a whole long class would take seconds to lay out. */
const ROWS_AT_A_TIME = 200;

/** The body of a table, which grows at the press of a button. */
export class LongTable<Item> {
  readonly #body: HTMLElement;
  readonly #more: HTMLElement;
  readonly #rowOf: (item: Item) => HTMLElement;
  #items: Item[] = [];

  constructor(body: HTMLElement, more: HTMLElement, rowOf: (item: Item) => HTMLElement) {
    this.#body = body;
    this.#more = more;
    this.#rowOf = rowOf;
    more.addEventListener('click', () => this.#addRows());
  }

  show(items: Item[]): void {
    this.#items = items;
    this.#body.replaceChildren();
    this.#addRows();
  }

  #addRows(): void {
    const shown = this.#body.children.length;
    this.#body.append(...this.#items.slice(shown, shown + ROWS_AT_A_TIME).map(this.#rowOf));
    const left = this.#items.length - this.#body.children.length;
    this.#more.hidden = left === 0;
    this.#more.textContent = `Show more (${grouped(left)} left)`;
  }
}
