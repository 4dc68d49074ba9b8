import type { Frame, Line, Scene } from '../core';
import { make } from '../dom/make';
import type { Context } from '../state/context';
import type { Run } from '../state/recording';
import { ScrolledRows } from './scrolled-rows';
import type { Tab } from './tabs';

/** A list of more characters than this takes fewer lines under its action than beside it. */
const LONGEST_BESIDE = 80;

/** No entry is broken across lines, and no bracket is left alone on one. */
function contentsOf(list: string): HTMLElement {
  const text = list.replace('[ ', '[\u00a0').replace(' ]', '\u00a0]');
  const contents = make('span', { class: list.length > LONGEST_BESIDE ? 'contents long' : 'contents' }, text);
  const longest = text.split(' ').reduce((most, entry) => Math.max(most, entry.length), 0);
  contents.style.setProperty('--longest-entry', `${longest}ch`);
  return contents;
}

/** The written trace up to the current step. */
export class LogTab implements Tab {
  readonly name = 'trace';
  readonly title = 'Trace';
  readonly element: HTMLElement;
  readonly copies = [{ title: 'Copy', hint: 'Copy the whole trace', text: (scene: Scene) => scene.text() }];
  readonly #rows: ScrolledRows;
  #scene: Scene | null = null;
  #step = 0;

  constructor(context: Context) {
    const lines = make('ol', { class: 'lines' });
    this.#rows = new ScrolledRows(context, 'Written trace', lines, lines, (first, count) =>
      (this.#scene?.lines(first, count) ?? []).map((line, index) => this.#lineElement(line, first + index)),
    );
    this.element = this.#rows.element;
    const forget = () => {
      this.#scene = null;
    };
    context.model.on('unload', forget, context.signal);
  }

  show({ scene }: Run): boolean {
    this.#scene = scene;
    this.#rows.resized();
    return true;
  }

  draw(frame: Frame): void {
    this.#step = frame.step;
    this.#rows.showEnd(frame.step + 1);
  }

  #lineElement({ indent, text, aside, list, minor }: Line, step: number): HTMLElement {
    const current = step === this.#step ? 'step' : 'false';
    return make(
      'li',
      { class: minor ? 'line minor' : 'line', 'data-step': String(step), 'aria-current': current },
      make(
        'span',
        { class: list ? 'action aligned' : 'action' },
        make('span', { class: 'indent' }, make('span', {}, indent)),
        make('span', {}, text),
      ),
      make('span', { class: list ? 'aside spare' : 'aside' }, aside),
      contentsOf(list),
    );
  }
}
