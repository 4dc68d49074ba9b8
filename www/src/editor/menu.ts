import { html, nothing, render } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { Board, gridSize } from '../core';
import { menu, options, typed } from '../dom/fields';
import { keptIcon } from '../dom/icons';
import { dismissLikeAMenu, ignoreSecondPress } from '../dom/listen';
import { make } from '../dom/make';
import type { Context } from '../state/context';
import type { Draft } from '../state/draft';
import { messageOf } from '../text/errors';

/** What the menu opens outside itself. */
export interface Modes {
  type(): void;
  walk(): void;
  newGraph(): void;
}

/** Odd, as a random block maze needs. */
const SIZES = ['7x9', '11x15', '21x31', '51x75'].map((value) => ({ value, title: value.replace('x', ' × ') }));
const KINDS = ['blocks', 'labyrinth'] as const;

/** All that is needed less often than a tool. */
export class Menu {
  readonly element = make('details', { class: 'more' });
  readonly #draft: Draft;
  readonly #modes: Modes;
  /** `size` is for a new maze. `Rows` and `Columns` are this one's, as they are typed. */
  #state = { size: '11x15', Rows: '', Columns: '', refusal: '' };

  constructor({ draft, signal }: Context, modes: Modes) {
    this.#draft = draft;
    this.#modes = modes;
    dismissLikeAMenu(this.element, signal);
  }

  show(): void {
    const { rows, cols } = gridSize(this.#draft.board);
    this.#update({ Rows: String(rows), Columns: String(cols) });
  }

  startBlank(kind: 'blocks' | 'labyrinth'): void {
    // With a seed, there is no note about one.
    const board = Board.generate({ kind, size: this.#state.size, seed: 0 });
    board.edit({ type: 'clear' });
    this.#draft.replace(board);
  }

  #update(change: Partial<Record<'size' | 'Rows' | 'Columns' | 'refusal', string>>): void {
    this.#state = { ...this.#state, ...change };
    const [draft, modes, { size, refusal }] = [this.#draft, this.#modes, this.#state];
    const random = (kind: string) => this.#item(`Random ${kind}`, () => draft.replace(Board.generate({ kind, size })));
    const contents = html`
      <summary class="tool" @click=${() => this.#update({ refusal: '' })}>${keptIcon('more')}More</summary>
      <div class="sheet" @click=${ignoreSecondPress}>
        <section>
          <div class="row">
            <b>New maze</b>${menu(options(SIZES, size), (size) => this.#update({ size }), { label: 'Size of a new maze' })}
          </div>
          <div class="row">${KINDS.map((kind) => this.#item(`Blank ${kind}`, () => this.startBlank(kind)))}</div>
          <div class="row">${KINDS.map(random)}</div>
          <div class="row">${this.#item('Blank graph', modes.newGraph)}</div>
        </section>
        ${draft.board.kind === 'graph' ? this.#thisGraph() : this.#thisMaze()}
        <p class="refusal" role="alert">${refusal}</p>
        <section>
          <div class="row">${this.#item('Edit as text', modes.type)}${this.#item('Walk it yourself', modes.walk)}</div>
        </section>
      </div>`;
    render(contents, this.element);
  }

  #thisMaze() {
    const draft = this.#draft;
    const whole = (name: 'Rows' | 'Columns') => {
      if (!/^\d{1,9}$/.test(this.#state[name])) throw new Error(`${name} must be a whole number`);
      return Number(this.#state[name]);
    };
    const resize = () => draft.edit({ type: 'resize', rows: whole('Rows'), cols: whole('Columns') });
    const resizeOnEnter = (event: KeyboardEvent) => {
      if (event.key !== 'Enter') return;
      // Else the key would go on to open the menu again.
      event.preventDefault();
      this.#do(resize);
    };
    const side = (name: 'Rows' | 'Columns') =>
      html`<input type="number" min="1" aria-label=${name} .value=${live(this.#state[name])}
        @input=${typed((value) => this.#update({ [name]: value }))} @keydown=${resizeOnEnter}>`;
    const edit = (title: string, type: 'clear' | 'fill' | 'to-blocks') => this.#item(title, () => draft.edit({ type }));
    return html`<section>
      <b>This maze</b>
      <div class="row">
        ${edit('Clear', 'clear')}${edit('Fill', 'fill')}
        ${draft.board.kind === 'labyrinth' ? edit('To blocks', 'to-blocks') : nothing}
      </div>
      <div class="row">${side('Rows')}×${side('Columns')}${this.#item('Resize', resize)}</div>
    </section>`;
  }

  #thisGraph() {
    const draft = this.#draft;
    const snap = () => {
      draft.snaps = !draft.snaps;
      this.show();
    };
    return html`<section>
      <b>This graph</b>
      <div class="row">
        ${this.#item('Tidy', () => draft.edit({ type: 'tidy' }))}${this.#item('Snap to grid', snap, draft.snaps)}
      </div>
    </section>`;
  }

  #item(title: string, action: () => void, isPressed?: boolean) {
    return html`<button type="button" aria-pressed=${isPressed ?? nothing} @click=${() => this.#do(action)}>${title}</button>`;
  }

  /** The menu stays open only to say why something was refused. */
  #do(action: () => void): void {
    this.element.querySelector('summary')?.focus({ preventScroll: true });
    try {
      action();
      this.element.open = false;
    } catch (error) {
      this.#update({ refusal: messageOf(error) });
    }
  }
}
