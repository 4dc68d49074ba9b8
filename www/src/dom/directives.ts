// What a template asks of an element that an attribute cannot say. Each goes inside a tag: <li ${styled({ … })}>.
import { ref } from 'lit-html/directives/ref.js';

/** Calls back each time that the element is drawn. */
const withElement = <Drawn extends HTMLElement>(use: (element: Drawn) => void) =>
  ref((element) => element && use(element as Drawn));

/** A Content Security Policy may ban the `style` attribute, which lit-html's own `styleMap` writes. */
export const styled = (properties: Record<string, string | number>) =>
  withElement(({ style }) => {
    for (const [name, value] of Object.entries(properties)) style.setProperty(name, String(value));
  });

/** Keeps a dialog open or closed. `close` hears when the user has closed it. */
export const modal = (isOpen: boolean, close: () => void) =>
  withElement((dialog: HTMLDialogElement) => {
    // Escape gives `cancel` at once, as does a file chooser. A browser may also close it with only a later `close`.
    dialog.oncancel = ({ target }) => void (target === dialog && close());
    dialog.onclose = () => dialog.open || close();
    // It can be opened only once it is in the page.
    queueMicrotask(() => dialog.open === isOpen || dialog[isOpen ? 'showModal' : 'close']());
  });

const meant = new WeakMap<Element, () => void>();

/**
 * A press does what the button meant as the press began. By the time of the click a run may have ended, or the field
 * that lost the focus may have started another.
 */
export const onPress = (decide: () => () => void) =>
  withElement((button) => {
    button.onpointerdown = () => meant.set(button, decide());
    button.onclick = ({ detail: clicks }) => {
      const action = (clicks > 0 && meant.get(button)) || decide();
      meant.delete(button);
      action();
    };
  });
