// What mazetrace-player.js has in place of this folder: www/build.mjs leads every import from outside it here.
import { make } from '../dom/make';
import { USE_FULL_SCRIPT } from '../loading/start';
import type { Context } from '../state/context';
import type * as drawing from './drawing-input';
import type * as editing from './editor';

type Members<Class> = { [Name in keyof Class]: Class[Name] };

/** Says which script `editable` and `walk` need. */
export class Editor implements Members<editing.Editor> {
  readonly #context: Context;
  readonly #toolbar: HTMLElement;
  readonly #notice = make('p', { class: 'refusal', role: 'alert' });

  constructor(...[context, player, toolbar]: ConstructorParameters<typeof editing.Editor>) {
    this.#context = context;
    this.#toolbar = toolbar;
    player.toggleAttribute('data-no-editor', true);
  }

  show(): void {
    const { editable, walk } = this.#context.settings;
    this.#notice.textContent = `Cannot ${walk ? 'walk' : 'draw'}: ${USE_FULL_SCRIPT}.`;
    if (!editable && !walk) this.#notice.remove();
    else if (!this.#notice.parentNode) this.#toolbar.after(this.#notice);
  }

  refreshColours(): void {}
}

/** Takes no press, so the board can still be moved and zoomed. */
export class DrawingInput implements Members<drawing.DrawingInput> {
  readonly speech = make('span', { hidden: '' });

  enable(): void {}
  press(): boolean {
    return false;
  }
  drag(): void {}
  release(): void {}
  cancel(): void {}
  hover(): void {}
}
