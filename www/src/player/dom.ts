import type { Phrase } from '../core';

type Attributes = Record<string, string>;

/** Builds an element. Strings become text nodes, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function button(attributes: Attributes, onClick: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  const element = make('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', onClick);
  return element;
}

/** A sentence from the core, with the names of nodes in bold. */
export function phrases(sentence: Phrase[]): (Node | string)[] {
  return sentence.map(({ text, label }) => (label ? make('b', {}, text) : text));
}

// Making a format takes far longer than using one.
const GROUPED = new Intl.NumberFormat('en');
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 0 });

export function grouped(count: number): string {
  return GROUPED.format(count);
}

/** A count in at most four characters, such as 14K. */
export function compact(count: number): string {
  return COMPACT.format(count);
}

export function messageOf(error: unknown): string {
  // All that a trap says for itself is "unreachable". A panic has told the console more.
  if (error instanceof WebAssembly.RuntimeError) return 'the page has run out of memory, or mazetrace has a fault';
  return error instanceof Error ? error.message : String(error);
}

/** Calls back whenever the element changes size, until the signal aborts. */
export function onResize(element: Element, signal: AbortSignal, callback: () => void): void {
  const observer = new ResizeObserver(callback);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}

export function dismissLikeAMenu(fold: HTMLDetailsElement, summary: HTMLElement, signal: AbortSignal): void {
  const closeIfOutside = (event: Event) => {
    if (!event.composedPath().includes(fold)) fold.open = false;
  };
  document.addEventListener('pointerdown', closeIfOutside, { signal });
  fold.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || !fold.open) return;
    event.stopPropagation();
    fold.open = false;
    summary.focus();
  });
}
