import type { Setup } from '../core';

/** The page's own pseudocode: a `<pre slot="code">` for each lane. */
export class OwnCode {
  readonly #host: HTMLElement;
  /** By lane, the text and the search that it was first shown with. It would be false of any other. */
  readonly #written: { text?: string; search: string }[] = [];

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** Whether the page has changed any of it since it was shown. That is then forgotten. */
  takeChange(): boolean {
    const hasChanged = this.#written.some(({ text }, lane) => text !== this.#textOf(lane));
    if (hasChanged) this.#written.length = 0;
    return hasChanged;
  }

  linesFor(lane: number, { algorithm, code }: Setup): string[] | undefined {
    const [text, search] = [this.#textOf(lane), [algorithm, ...code].join('\n')];
    this.#written[lane] ??= { text, search };
    return text && this.#written[lane].search === search ? linesOf(text) : undefined;
  }

  #textOf(lane: number): string | undefined {
    return this.#host.querySelectorAll(':scope > [slot=code]')[lane]?.textContent?.trimEnd();
  }
}

/** Without blank lines, and without the indent that they all have from the HTML. */
function linesOf(text: string): string[] {
  const lines = text.replaceAll('\t', '  ').match(/^.*\S/gm) ?? [];
  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent));
}
