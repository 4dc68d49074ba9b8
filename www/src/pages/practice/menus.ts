import { asks } from '../../core';
import { find } from '../../dom/find';
import { algorithmGroups } from '../../panels/algorithm-menu';
import { choose } from '../shared/controls';
import { BOARD_KINDS, offerAsks } from '../shared/exercises';
import type { Choice } from './questions';

/** The search, what to ask, and the kind of board. Each gives way to those before it, so they always make a question. */
export class Menus {
  readonly #search = find<HTMLSelectElement>('#algorithm');
  readonly #ask = find<HTMLSelectElement>('#ask');
  readonly #kind = find<HTMLSelectElement>('#kind');

  constructor(onChange: () => void) {
    this.#search.append(...algorithmGroups());
    this.show({});
    for (const menu of [this.#search, this.#ask, this.#kind]) {
      menu.addEventListener('change', () => {
        this.show(this.choice);
        onChange();
      });
    }
  }

  get choice(): Choice {
    return { algorithm: this.#search.value, ask: this.#ask.value, kind: this.#kind.value };
  }

  show({ algorithm, ask = 'order', kind }: Partial<Choice>): void {
    choose(this.#search, algorithm);
    offerAsks(this.#ask, this.#search.value, ask);
    const suited = asks(this.#search.value)[this.#ask.selectedIndex]?.kinds;
    const kinds = BOARD_KINDS.filter(({ value }) => suited?.includes(value));
    this.#kind.replaceChildren(...kinds.map(({ value, title }) => new Option(title, value)));
    choose(this.#kind, kind);
  }
}
