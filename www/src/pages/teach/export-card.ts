import { download } from '../../dom/download';
import { make } from '../../dom/make';
import { messageOf } from '../../text/errors';
import type { ReportOf } from '../../worker/jobs';
import { Runner } from '../../worker/runner';
import { capitalised } from '../shared/reading-choices';

/** These are opened to print. The others are downloaded. */
const PRINTED = ['worksheet', 'key'];

/** A card with a number of versions, and a button for each format. */
export class ExportCard {
  readonly #versions: HTMLInputElement;
  readonly #outcome: Element;
  #assignment: string | null = null;
  #runner: Runner<'export'> | undefined;
  /** A tab that is waiting for its page to print. */
  #tab: Window | null = null;
  /** The address of the last file. */
  #address = '';

  constructor(card: Element) {
    const [versions, outcome] = [card.querySelector('input'), card.querySelector('.outcome')];
    if (!versions || !outcome)
      throw new Error('an export card needs a number of versions, and a place for its outcome');
    this.#versions = versions;
    this.#outcome = outcome;
    for (const button of card.querySelectorAll('button'))
      button.addEventListener('click', () => this.#export(button.value));
  }

  /** What was said of another assignment goes. */
  show(assignment: string | null): void {
    if (assignment !== this.#assignment) this.#stop();
    this.#assignment = assignment;
  }

  #export(to: string): void {
    const [assignment, versions] = [this.#assignment, this.#versions.valueAsNumber];
    if (assignment === null) return;
    this.#stop();
    if (Number.isNaN(versions)) {
      this.#refuse('give the number of versions');
      return;
    }
    this.#outcome.replaceChildren('Making the versions…');
    // Later, a browser would take it for a pop-up.
    this.#tab = PRINTED.includes(to) ? open() : null;
    this.#tab?.document.body.append(`Making the ${to}…`);
    this.#runner = new Runner(
      { name: 'export', input: { assignment, to, versions } },
      { report: (report) => this.#deliver(report), refuse: (error) => this.#refuse(error), change() {} },
    );
    this.#runner.start();
  }

  #deliver({ file, fileName, notes }: ReportOf<'export'>): void {
    const tab = this.#tab?.closed ? null : this.#tab;
    this.#tab = null;
    URL.revokeObjectURL(this.#address);
    this.#address = URL.createObjectURL(file);
    if (tab) tab.location.replace(this.#address);
    else download(file, fileName);
    const link = make('a', { href: this.#address, download: fileName }, fileName);
    this.#outcome.replaceChildren(
      make('p', {}, tab ? 'It is open in a new tab, to print. To keep it: ' : 'Downloaded ', link),
      make('ul', {}, ...notes.map((note) => make('li', {}, `${capitalised(note)}.`))),
    );
  }

  #refuse(error: unknown): void {
    this.#stop();
    this.#outcome.replaceChildren(make('p', { class: 'refusal' }, `${messageOf(error)}.`));
  }

  #stop(): void {
    this.#runner?.cancel();
    this.#tab?.close();
    this.#tab = null;
    this.#outcome.replaceChildren();
  }
}
