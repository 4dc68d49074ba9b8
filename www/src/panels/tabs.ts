import { html, nothing, render } from 'lit-html';
import type { Frame, Scene } from '../core';
import { make } from '../dom/make';
import type { Context, HostSettings } from '../state/context';
import type { Run } from '../state/recording';
import { messageOf } from '../text/errors';

const STATUS_MS = 4000;

export interface Tab {
  /** Its name in the `hide` and `panel` attributes. */
  readonly name: string;
  readonly title: string;
  readonly element: HTMLElement;
  readonly copies: Copy[];
  /** Returns whether it has anything to say of this search. */
  show(run: Run): boolean;
  draw(frame: Frame): void;
}

interface Copy {
  title: string;
  hint: string;
  text(scene: Scene): string;
}

/** Hiding the trace hides the tabs beside it too, but for one that `panel` asks for. */
function isWanted({ name }: Tab, settings: HostSettings): boolean {
  return !settings.hides(name) && (!settings.hides('trace') || settings.panel === name);
}

/** The card that shows one of the trace, the table and Check h. Only the one in sight is drawn. */
export class Tabs {
  readonly element = make('div', { class: 'card log' });
  readonly #context: Context;
  readonly #tabs: Tab[];
  #offered: Tab[] = [];
  #open: Tab | undefined;
  #scene: Scene | null = null;
  #status = '';

  constructor(context: Context, tabs: Tab[]) {
    this.#context = context;
    this.#tabs = tabs;
  }

  /** The name of the tab in sight, if there is one. */
  get openName(): string | undefined {
    return this.#open?.name;
  }

  show(run: Run): void {
    const { settings } = this.#context;
    this.#scene = run.scene;
    this.#offered = this.#tabs.filter((tab) => isWanted(tab, settings) && tab.show(run));
    this.#open = this.#offered.find(({ name }) => name === settings.panel) ?? this.#offered[0];
    this.#render();
  }

  draw(frame: Frame): void {
    this.#open?.draw(frame);
  }

  #render(): void {
    const open = this.#open;
    const tabButton = (tab: Tab) => html`<button type="button" role="tab" ?hidden=${!this.#offered.includes(tab)}
      tabindex=${tab === open ? 0 : -1} aria-selected=${tab === open} @click=${() => this.#choose(tab)}>${tab.title}</button>`;
    const copyButton = (copy: Copy) =>
      html`<button type="button" class="quiet" title=${copy.hint} @click=${() => this.#copy(copy)}>${copy.title}</button>`;
    // After a press, the arrows go on stepping the search.
    const handBack = ({ detail }: MouseEvent) =>
      detail > 0 && this.element.closest<HTMLElement>('.player')?.focus({ preventScroll: true });
    const contents = html`
      <div class="card-heading">
        <div role="tablist" aria-label="Written work" @click=${handBack}
          @keydown=${(event: KeyboardEvent) => this.#moveByKey(event)}>${this.#tabs.map(tabButton)}</div>
        <span class="hint" role="status">${this.#status}</span>
        <span class="copies">${open?.copies.map(copyButton)}</span>
      </div>
      <div class="page" role="tabpanel" aria-label=${open?.title ?? nothing}>${open?.element}</div>`;
    render(contents, this.element);
  }

  #choose({ name }: Tab): void {
    this.#context.settings.panel = name === 'trace' ? null : name;
  }

  #moveByKey(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const tab = by && this.#open && this.#offered.at((this.#offered.indexOf(this.#open) + by) % this.#offered.length);
    if (!tab) return;
    event.preventDefault();
    event.stopPropagation();
    this.#choose(tab);
    this.element.querySelectorAll<HTMLElement>('[role=tab]')[this.#tabs.indexOf(tab)]?.focus();
  }

  #say(status: string): void {
    this.#status = status;
    this.#render();
  }

  async #copy({ text }: Copy): Promise<void> {
    try {
      if (!navigator.clipboard) throw new Error('this page may not use the clipboard');
      if (!this.#context.model.whole || !this.#scene) throw new Error('the search has not been run to its end');
      await navigator.clipboard.writeText(text(this.#scene));
      this.#say('Copied');
    } catch (error) {
      this.#say(`Not copied: ${messageOf(error)}`);
    }
    setTimeout(() => this.#say(''), STATUS_MS);
  }
}
