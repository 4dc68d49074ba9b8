import type { Hand } from '../../board/gestures';
import type { Point } from '../../board/viewport';
import type { Scene } from '../../core';
import type { InputParts } from '../grid-input';
import { Actions } from './actions';
import { Field } from './field';
import { GraphKeyboard } from './keyboard';
import { GraphPointer } from './pointer';
import { Surface } from './surface';

/** Draws a graph through a view of it, by pointer and by keyboard. The two take turns with the field. */
export class GraphInput implements Hand {
  readonly #host: HTMLElement;
  readonly #surface: Surface;
  readonly #field: Field;
  readonly #pointer: GraphPointer;
  readonly #keyboard: GraphKeyboard;
  #enabled = false;
  #byKeyboard = false;

  constructor({ host, view, draft, speech, signal }: InputParts, scene: () => Scene | undefined) {
    this.#host = host;
    this.#surface = new Surface(view, draft, scene);
    this.#field = new Field({ resume: () => this.#takeFocus(), undo: () => draft.travel('undo') });
    const actions = new Actions(this.#surface, draft, this.#field);
    this.#pointer = new GraphPointer(host, this.#surface, draft, actions);
    this.#keyboard = new GraphKeyboard(this.#surface, draft, actions, speech);

    const takeKey = () => {
      this.#byKeyboard = true;
      this.#field.close();
    };
    this.#keyboard.element.addEventListener('keydown', takeKey, { capture: true });
    // These would take the focus from a field that the same press has opened.
    for (const type of ['mousedown', 'touchend']) {
      host.addEventListener(type, (event) => this.#enabled && event.cancelable && event.preventDefault(), { signal });
    }
    addEventListener('pagehide', () => this.#field.finish(), { signal });
    view.addEventListener('view', () => this.#follow(), { signal });
    draft.addEventListener('snap', () => this.#surface.showDots(), { signal });
  }

  /** Is called for each board that comes on show. */
  enable(on: boolean): void {
    this.#field.abandon();
    this.#pointer.guide.show();
    if (on === this.#enabled) return;
    this.#enabled = on;
    this.#surface.enable(on);
    this.#host.classList.toggle('sketching', on);
    const overlays = [this.#pointer.guide.element, this.#keyboard.element, ...this.#field.elements];
    if (on) {
      this.#host.tabIndex = -1;
      this.#host.prepend(this.#surface.dots);
      this.#host.append(...overlays);
    } else {
      this.#host.removeAttribute('tabindex');
      for (const element of [this.#surface.dots, ...overlays]) element.remove();
    }
  }

  press(pixel: Point, event: PointerEvent): boolean {
    this.#byKeyboard = false;
    if (!this.#field.finish()) return false;
    this.#takeFocus();
    return this.#pointer.press(pixel, event);
  }

  drag(pixel: Point): void {
    this.#pointer.drag(pixel);
  }

  release(): void {
    this.#pointer.release();
  }

  cancel(): void {
    this.#pointer.cancel();
  }

  hover(pixel: Point | null): void {
    this.#pointer.hover(pixel);
  }

  #follow(): void {
    if (!this.#enabled) return;
    this.#surface.showDots();
    this.#field.place();
    this.#keyboard.show();
  }

  /** After a press it goes to the board, from which the player's keys work, and no cursor is shown. */
  #takeFocus(): void {
    const taker = this.#byKeyboard ? this.#keyboard.element : this.#host;
    taker.focus({ preventScroll: true });
  }
}
