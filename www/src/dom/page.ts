// A page is a function of its state: after each change, all of it is drawn again, and lit-html keeps what is the same.
import { render } from 'lit-html';

const views = new Map<HTMLElement, () => unknown>();
let isDrawing = false;
let isDue = false;

/** Draws `view` at the end of `host`, now and after each change. */
export function keepDrawn(host: HTMLElement | null, view: () => unknown): void {
  if (host) views.set(host, view);
  redraw();
}

export function redraw(): void {
  isDue = true;
  // A field that is drawn away may report one last change as it goes.
  if (isDrawing) return;
  isDrawing = true;
  try {
    while (isDue) {
      isDue = false;
      for (const [host, view] of views) render(view(), host);
    }
  } finally {
    isDrawing = false;
  }
}

/**
 * Some of a page's state, and the one way to change it. `then` is the id of an element that is to have the focus, or
 * something else to do, once the page is drawn and any dialog has opened or closed.
 */
export function pageState<State extends object>(state: State) {
  function update(change: Partial<State>, then?: string | (() => void)): void {
    Object.assign(state, change);
    redraw();
    if (then) queueMicrotask(typeof then === 'string' ? () => document.getElementById(then)?.focus() : then);
  }
  return [state as Readonly<State>, update] as const;
}
