import type { Convention, Options } from '../../core';
import { find } from '../../dom/find';
import { make } from '../../dom/make';
import { labelled, menuOf, tick } from '../shared/controls';

/** These are about the board, so they hold for any search on it. */
const LASTING = ['neighbours', 'reverse', 'moves', 'labels'];
/** What a search cannot run without. Until it runs, the core cannot say which controls it has. */
const NEEDED: Record<string, Options> = { 'depth-limited': { limit: 3 } };

/** The fold of a search's conventions. The core says which apply. */
export class ConventionFields {
  /** Only those that were saved or chosen. */
  options: Record<string, unknown> & Options = {};
  readonly #fold = find('#conventions');
  readonly #box = find('#conventions > div');

  /** For another algorithm. */
  suit(algorithm: string): void {
    const lasting = Object.entries(this.options).filter(([name]) => LASTING.includes(name));
    this.options = { ...Object.fromEntries(lasting), ...NEEDED[algorithm] };
    if (algorithm in NEEDED) this.#fold.setAttribute('open', '');
  }

  show(conventions: Convention[]): void {
    // A number that is being typed would lose its caret.
    if (this.#box.querySelector('[type=number]:focus') && conventions.length > 0) return;
    const focused = this.#box.querySelector(':focus')?.getAttribute('name');
    this.#fold.hidden = conventions.length === 0;
    this.#box.replaceChildren(...conventions.map((convention) => this.#field(convention)));
    if (focused) this.#box.querySelector<HTMLElement>(`[name=${focused}]`)?.focus();
  }

  #field({ name, title, value, number, choices }: Convention): HTMLElement {
    const isFlag = !number && choices.length === 0;
    const input = make('input', { name, type: isFlag ? 'checkbox' : 'number', value });
    const menu = make('select', { name }, ...choices.map((each) => new Option(each.title, each.value)));
    input.checked = value === 'true';
    menu.value = value;
    const control = choices.length > 0 ? menu : input;
    control.addEventListener('input', () => {
      this.options = { ...this.options, [name]: isFlag ? input.checked : control.value };
    });
    if (isFlag) return tick(input, title);
    return make('div', { class: 'line' }, labelled(title, number ? input : menuOf(menu)));
  }
}
