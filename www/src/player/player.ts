import type { Snapshot } from '../core';
import { make } from '../dom/make';
import type { Loader } from '../loading/loader';
import { coreStarted } from '../loading/start';
import { Problem } from '../panels/problem';
import { lazy } from '../state/lazy';
import { documentOf } from '../state/saving';
import { Session } from '../state/session';
import type { Shown } from '../state/shown';
import { Store } from '../state/store';
import { messageOf } from '../text/errors';
import { type Pending, Requests } from './requests';
import { Screen } from './screen';
import { styleSheets } from './theme';

/** The attributes that change only how the screen is laid out. */
export const LAYOUT_NAMES = ['controls', 'editable', 'walk', 'hide', 'panel', 'hardness'];

/** What one script's player leaves to another's. It is plain data, since each script has a core of its own. */
export interface Handover {
  shown: Shown;
  pending: Pending;
}

/** All of a <maze-trace> that uses the core: it turns the page's requests into actions on a store, and shows its screen. */
export class Player {
  static readonly started = coreStarted;

  readonly store: Store;
  readonly requests: Requests;
  readonly session: Session;
  readonly #root: ShadowRoot;
  readonly #loader: Loader;
  readonly #problem = new Problem();
  readonly #plainText = make('slot');
  #screen: Screen | null = null;

  constructor(root: ShadowRoot, loader: Loader, handover?: Handover) {
    const host = root.host as HTMLElement;
    const tell = (type: string, detail: unknown) =>
      host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
    this.#root = root;
    this.#loader = loader;
    this.store = new Store(handover?.shown);
    // It hears of a change before the session searches, so the page finds the attributes up to date in its events.
    this.requests = new Requests(host, this.store, handover?.pending);
    this.session = new Session(this.store, loader);
    root.adoptedStyleSheets = styleSheets(host.getAttribute('theme'));
    root.replaceChildren(this.#problem.element, this.#plainText);

    const { model, draft } = this.session;
    this.store.subscribe(({ action }) => action.type === 'view' && this.#redraw());
    draft.addEventListener('edit', (event) => tell('maze-edit', (event as CustomEvent).detail));
    model.on('load', () => this.#show());
    model.on('step', () => {
      this.#screen?.draw();
      tell('maze-step', { step: model.step });
    });
  }

  /** Null until a board has been loaded. */
  get screen(): Screen | null {
    return this.#screen;
  }

  get document(): string | null {
    return this.#screen ? documentOf(this.store.shown) : null;
  }

  get snapshot(): Snapshot | null {
    const { model } = this.session;
    const scene = model.runs[0]?.scene;
    if (!model.whole || !scene) return null;
    const step = model.stepOf(0);
    return lazy(scene, 'the element shows another search, or is removed', (field) => scene.snapshotPart(step, field));
  }

  attributeChanged(name: string, value: string | null): void {
    if (this.requests.attributes.following) return;
    if (name === 'theme') {
      this.#root.adoptedStyleSheets = styleSheets(value);
      this.#screen?.refreshColours();
    } else if (name === 'view') {
      this.store.dispatch(this.requests.view());
    } else if (LAYOUT_NAMES.includes(name)) {
      this.#redraw();
    } else {
      if (name === 'src') this.requests.source.given = null;
      this.ask('settings');
    }
  }

  ask(what: 'settings' | 'board'): void {
    this.requests.note(what);
    this.session.tracer.drop();
    this.#loader.invalidate();
  }

  load(text: string): void {
    const action = this.requests.load(text, this.session.draft);
    const refusal = this.session.start(action);
    if (refusal && (action.type === 'configure' || !this.requests.isInteractive)) throw refusal;
  }

  /** A refusal that the lanes show needs no second telling. */
  report(error: unknown): void {
    if (!this.requests.isInteractive || messageOf(error) !== this.session.model.refusal) this.#problem.report(error);
  }

  /** Frees all that it holds in the core. The store keeps a drawing and its history for the next load. */
  stop(): void {
    this.session.stop();
    this.#screen?.element.replaceWith(this.#plainText);
    this.#screen?.dispose();
    this.#screen = null;
  }

  handOver(): Handover {
    const handover = { shown: this.store.shown, pending: this.requests.pending };
    this.stop();
    return handover;
  }

  #show(): void {
    if (!this.#screen) {
      const { store, model, draft, playback, tracer } = this.session;
      this.#screen = new Screen({ store, model, draft, playback, tracer, settings: this.requests.attributes });
      this.#plainText.replaceWith(this.#screen.element);
    }
    this.#problem.clear();
    this.#screen.arrange();
  }

  #redraw(): void {
    this.#screen?.arrange();
    this.#screen?.draw();
  }
}
