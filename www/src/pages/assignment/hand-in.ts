import { setUpCopying } from '../../dom/copying';
import { find } from '../../dom/find';
import { button, make } from '../../dom/make';
import { messageOf } from '../../text/errors';
import type { Paper } from './paper';

const STAGES = ['unmade', 'doubts', 'receipt'] as const;

/** The card at the foot of the page, which makes the line to hand in. */
export class HandIn {
  readonly #line = find<HTMLTextAreaElement>('#receipt textarea');
  readonly #refusal = find('#line-refusal');
  readonly #paper: () => Paper | undefined;
  readonly #lineOf: (answers: string[]) => string;
  #isCopied = false;

  constructor(paper: () => Paper | undefined, lineOf: (answers: string[]) => string) {
    this.#paper = paper;
    this.#lineOf = lineOf;
    for (const id of ['#hand-in', '#make-line']) find(id).addEventListener('click', () => this.#make(false));
    find('#anyway').addEventListener('click', () => this.#make(true));
    setUpCopying(find('#receipt'));
    const noteCopy = () => {
      this.#isCopied = true;
    };
    find('#receipt button').addEventListener('click', noteCopy);
    this.#line.addEventListener('copy', noteCopy);
  }

  /** Whether the line for the answers as they stand has been copied. */
  get isCopied(): boolean {
    return this.#isCopied;
  }

  /** Call it at every change, so that a line on show is never stale. */
  withdraw(): void {
    if (this.#line.value !== '') {
      find('#unmade p').textContent =
        'Something has changed since you made your line. Make it again, and hand in the new one.';
    }
    this.#isCopied = false;
    this.#show('unmade');
  }

  #make(isSure: boolean): void {
    const paper = this.#paper();
    if (!paper) return;
    const doubts = isSure ? [] : paper.doubts;
    const item = (index: number, reasons: string[]) =>
      make(
        'li',
        {},
        button({ class: 'link' }, () => paper.goTo(index), `Question ${index + 1}`),
        ` ${reasons.join(' ')}`,
      );
    find('#doubts ul').replaceChildren(...doubts.map(({ index, reasons }) => item(index, reasons)));
    try {
      if (doubts.length > 0) this.#show('doubts');
      else this.#show('receipt', this.#lineOf(paper.written));
    } catch (error) {
      this.#show('unmade');
      this.#refusal.textContent = `${messageOf(error)}.`;
    }
    find('#finish').scrollIntoView();
    find(this.#line.value ? '#receipt button' : '#finish-title').focus({ preventScroll: true });
  }

  #show(stage: (typeof STAGES)[number], line = ''): void {
    for (const each of STAGES) find(`#${each}`).hidden = each !== stage;
    this.#line.value = line;
    this.#refusal.textContent = '';
  }
}
