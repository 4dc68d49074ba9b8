import { Board, ready as coreReady, type Snapshot } from '../core';
import type { PictureFormat } from '../picture/picture';
import { make, messageOf } from './dom';
import { Loader } from './loader';
import { Model } from './model';
import { Problem } from './panels/problem';
import { Playback } from './playback';
import { Screen } from './screen';
import { OPTION_NAMES, Settings } from './settings';
import { Source } from './source';
import { styleSheets } from './theme';

/** <maze-trace>: ties attributes, members and the element's life to a model and its screen. */
export class MazeTrace extends HTMLElement {
  static readonly observedAttributes = [...OPTION_NAMES, 'compare', 'src', 'step', 'view', 'controls', 'theme'];

  readonly #root = this.attachShadow({ mode: 'open', delegatesFocus: true });
  readonly #problem = new Problem();
  readonly #plainText = make('slot');
  readonly #model = new Model();
  readonly #playback = new Playback(this.#model);
  readonly #source = new Source(this);
  readonly #loader = new Loader(
    () => this.#prepare(),
    (error) => this.#report(error),
  );
  readonly #settings = new Settings(this, this.#model, () => this.#loader.invalidate());
  readonly #visibility = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) this.#loader.wake();
  });
  readonly #children = new MutationObserver(() => this.#childrenChanged());
  #screen: Screen | null = null;
  #loadedText: string | null = null;
  /** Setting `board` brings a document's options back, even if its text is the same. */
  #boardIsNew = false;
  #title = '';
  /** A sound board whose search has just been refused. */
  #refusedSearchOf: string | null = null;
  /** Where the next load opens. */
  #openingStep = 0;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = styleSheets(null);
    this.#root.append(this.#problem.element, this.#plainText);
    this.#model.on('load', () => this.#show());
    this.#model.on('step', () => {
      this.#screen?.draw();
      this.dispatchEvent(new CustomEvent('maze-step', { bubbles: true, composed: true, detail: { step: this.step } }));
    });
  }

  /** Settles when the latest board and options are on show. Asking for it wakes an element that is off screen. */
  get ready(): Promise<void> {
    if (this.#children.takeRecords().length > 0) this.#childrenChanged();
    return this.#loader.ready;
  }

  get board(): string {
    return this.#source.text;
  }

  set board(text: string) {
    this.#source.given = String(text);
    this.#boardIsNew = true;
    this.#loader.invalidate();
  }

  /** The saved document of what is on show, or null until ready. In a comparison it holds the element's own search. */
  get document(): string | null {
    return this.#model.runs[0]?.scene.document(this.#title) ?? null;
  }

  /** The step on show, with its sentence and its list. */
  async picture(format: PictureFormat = 'png'): Promise<Blob> {
    if (!this.#screen) await this.ready;
    await this.#loader.idle();
    if (!this.#screen) throw new Error('there is no board on show');
    return this.#screen.picture(format);
  }

  get step(): number {
    return this.#model.step;
  }

  set step(step: number) {
    this.#loader.whenLoaded(() => this.#playback.goTo(step));
  }

  get lastStep(): number {
    return this.#model.lastStep;
  }

  /** Null until ready. In a comparison, it is that of the element's own search. */
  get snapshot(): Snapshot | null {
    return this.#model.runs[0]?.scene.snapshot(this.#model.stepOf(0)) ?? null;
  }

  next(): void {
    this.#loader.whenLoaded(() => this.#playback.next());
  }

  previous(): void {
    this.#loader.whenLoaded(() => this.#playback.previous());
  }

  nextNode(): void {
    this.#loader.whenLoaded(() => this.#playback.nextNode());
  }

  previousNode(): void {
    this.#loader.whenLoaded(() => this.#playback.previousNode());
  }

  play(): void {
    this.#loader.whenLoaded(() => this.#playback.play());
  }

  pause(): void {
    this.#loader.whenLoaded(() => this.#playback.pause());
  }

  connectedCallback(): void {
    this.#adoptEarlyProperties();
    this.#visibility.observe(this);
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
  }

  async disconnectedCallback(): Promise<void> {
    this.#visibility.disconnect();
    this.#children.disconnect();
    await this.#loader.idle();
    // An element that was only moved is back by now.
    if (this.isConnected || !this.#screen) return;
    this.#openingStep = this.step;
    this.#loader.sleep();
    this.#model.unload();
    this.#screen.element.replaceWith(this.#plainText);
    this.#screen.dispose();
    this.#screen = null;
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (name === 'step') {
      if (value !== null) this.step = Number(value);
      return;
    }
    if (value === before) return;
    if (name === 'theme') {
      this.#root.adoptedStyleSheets = styleSheets(value);
      this.#screen?.refreshColours();
    } else if (name === 'view' || name === 'controls') {
      this.#screen?.arrange();
      this.#screen?.draw();
    } else {
      if (name === 'src') this.#source.given = null;
      this.#loader.invalidate();
    }
  }

  #childrenChanged(): void {
    if (this.#source.text !== this.#loadedText) this.#loader.invalidate();
  }

  async #prepare(): Promise<() => void> {
    await coreReady.catch((error) => {
      throw new Error(`WebAssembly cannot start here: ${messageOf(error)}`);
    });
    const text = await this.#source.read();
    return () => {
      const board = this.#parse(text);
      if (this.#boardIsNew || text !== this.#loadedText) {
        this.#settings.inherit(board.options);
        this.#boardIsNew = false;
        this.#title = board.title ?? '';
      }
      const searches = this.#settings.searches();
      try {
        this.#model.load(board, searches, this.#openingStep);
      } catch (error) {
        // Only someone at the controls is offered a remedy. An author's mistake is just reported.
        if (this.#screen && this.#settings.controls) this.#refusedSearchOf = text;
        throw error;
      }
      this.#loadedText = text;
      this.#openingStep = 0;
    };
  }

  #parse(text: string): Board {
    try {
      return new Board(text);
    } catch (error) {
      // Later changes of option are meant for the board on show, not for text that was refused.
      if (this.#source.given !== null) this.#source.given = this.#loadedText;
      throw error;
    }
  }

  #show(): void {
    this.#problem.clear();
    if (!this.#screen) {
      this.#screen = new Screen(this.#model, this.#playback, this.#settings);
      this.#plainText.replaceWith(this.#screen.element);
    }
    this.#screen.arrange();
  }

  #report(error: unknown): void {
    this.#problem.report(error);
    if (this.#refusedSearchOf !== null) this.#problem.offerRemedy(this.#refusedSearchOf, this.#settings);
    this.#refusedSearchOf = null;
  }

  /** A property set before the script loaded would hide its setter. */
  #adoptEarlyProperties(): void {
    for (const name of ['board', 'step']) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
  }
}
