// The address bar and the browser's history: links, reloads, and Back and Forward.
import { documentOf, shownFrom } from '../../state/saving';
import type { Shown } from '../../state/shown';
import type { Store } from '../../state/store';
import { messageOf } from '../../text/errors';
import { boardOf } from '../shared/documents';
import { EXAMPLES } from '../shared/examples';
import { fromLink, isLink } from '../shared/link';
import { readTab, type Tab, type Visit } from '../shared/maze-storage';
import type { Library } from './library';
import { notify, refuseLink } from './notice';
import { ofExample, ofReturn, ofUnsaved } from './openings';
import { adoptWaiting, rememberTab, resumed } from './tab';

/** Gives each opening a place in the browser's history, which holds the maze as it was last shown there. */
export class Address {
  readonly #store: Store;
  readonly #library: Library;
  /** The link in the address bar, which stays only while its board and search are on show. */
  #link: { hash: string; subject: string } | null = null;
  /** While a link is being unpacked, the address is not that of what is on show. */
  #unpacking = 0;
  /** Whether the browser has already moved to the place of what is being opened. */
  #arriving = false;

  constructor(store: Store, library: Library) {
    this.#store = store;
    this.#library = library;
    store.subscribe(({ action, left }) => {
      const isOpening = action.type === 'open' || action.type === 'edit';
      if (left && isOpening && !this.#arriving) this.#leave(left);
    });
    library.addEventListener('save', () => this.#remember());
    addEventListener('popstate', ({ state }) => (state ? this.#resume(() => ofReturn(state)) : this.#followLink()));
  }

  /** Opens the link in the address bar, or else the work that was left. */
  async start(): Promise<void> {
    const tab = readTab();
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const returned: Visit | null = navigation?.type === 'back_forward' ? history.state : null;
    const hasNewLink = !returned && isLink(location.href) && tab?.link !== location.hash;
    adoptWaiting(this.#library, tab);
    const elsewhere = returned !== null || (hasNewLink && (await this.#followLink()));
    if (elsewhere && tab?.unsaved && !isSameWork(tab, returned)) this.#library.adopt(ofUnsaved(tab));
    if (elsewhere && !returned) return this.#library.save();
    const opened = this.#resume(() => (returned ? ofReturn(returned) : resumed(tab)));
    if (!opened && EXAMPLES[0]) this.#arrive(ofExample(EXAMPLES[0]));
  }

  #resume(find: () => Shown | null): boolean {
    try {
      const shown = find();
      if (shown) this.#arrive(shown);
      return shown !== null;
    } catch (error) {
      notify(`Your last maze cannot be opened: ${messageOf(error)}.`);
      return false;
    }
  }

  async #followLink(): Promise<boolean> {
    const { href } = location;
    if (!isLink(href)) return false;
    this.#unpacking++;
    try {
      const shown = shownFrom(await fromLink(href).finally(() => this.#unpacking--));
      if (href === location.href) this.#arrive(shown);
      return href === location.href;
    } catch (error) {
      refuseLink(messageOf(error));
      this.#link = null;
      this.#write('replaceState', history.state);
      this.#library.save();
      return false;
    }
  }

  #arrive(shown: Shown): void {
    this.#arriving = true;
    this.#store.dispatch({ type: 'open', shown, undoable: true });
    this.#arriving = false;
    this.#link = isLink(location.href) ? { hash: location.hash, subject: subjectOf(this.#store.shown) } : null;
    this.#library.save();
  }

  #leave(left: Shown): void {
    this.#dropLinkUnless(left);
    this.#write('replaceState', this.#library.visitOf(this.#store.latest(left)));
    this.#link = null;
    this.#write('pushState', null);
  }

  #remember(): void {
    const { shown } = this.#store;
    this.#dropLinkUnless(shown);
    rememberTab(this.#library, shown, this.#link?.hash);
    this.#write('replaceState', this.#library.visitOf(shown));
  }

  #dropLinkUnless(shown: Shown): void {
    if (this.#link && this.#link.subject !== subjectOf(shown)) this.#link = null;
  }

  #write(how: 'pushState' | 'replaceState', visit: Visit | null): void {
    if (this.#unpacking > 0) return;
    const hash = isLink(location.href) ? (this.#link?.hash ?? '') : location.hash;
    const address = location.pathname + location.search + hash;
    try {
      history[how](visit, '', address);
    } catch {
      // Browsers limit the size and the rate of these. Back then passes over this maze, and no work is lost.
    }
  }
}

/** The board and its searches. A walk's seed is left out, since a link need not give one. */
function subjectOf(shown: Shown): string {
  return JSON.stringify([boardOf(documentOf(shown)), shown.lanes.map(({ options }) => options)]);
}

function isSameWork(tab: Tab, visit: Visit | null): boolean {
  return visit?.unsaved === true && visit.document === tab.document;
}
