import { HINT_NAMES, type Snapshot } from '../core';
import { Loader } from '../loading/loader';
import { needsFullScript } from '../loading/start';
import type { PictureFormat } from '../picture/picture';
import { SETTING_NAMES } from '../state/settings';
import { STORE } from '../state/store';
import { LAYOUT_NAMES, Player } from './player';

/**
 * A tag can be defined only once. So if mazetrace.js finds that mazetrace-player.js has defined this one, it offers its
 * own `Player` by this event, and each element changes over at its next load.
 */
const OFFER = 'mazetrace:player';
let BestPlayer = Player;

export function defineMazeTrace(): void {
  if (customElements.get('maze-trace')) {
    dispatchEvent(new CustomEvent(OFFER, { detail: Player }));
    return;
  }
  const accept = (event: Event) => {
    BestPlayer = (event as CustomEvent).detail;
  };
  addEventListener(OFFER, accept);
  customElements.define('maze-trace', MazeTrace);
}

/** <maze-trace>: passes its attributes, its members and the events of its life to a player. */
export class MazeTrace extends HTMLElement {
  static readonly observedAttributes = [...SETTING_NAMES, ...HINT_NAMES, ...LAYOUT_NAMES, 'src', 'step', 'theme'];

  readonly #root = this.attachShadow({ mode: 'open', delegatesFocus: true });
  readonly #loader = new Loader(
    () => this.#prepare(),
    (error) => this.#player.report(error),
  );
  #player = new BestPlayer(this.#root, this.#loader);
  #inSight = true;
  readonly #visibility = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) this.#loader.wake();
    this.#inSight = entries.at(-1)?.isIntersecting ?? false;
    this.#playback.resting = !this.#inSight;
  });
  /** What has never been scrolled to is printed too. */
  readonly #wake = () => this.#loader.wake();
  readonly #catchUp = () => this.#player instanceof BestPlayer || this.#loader.invalidate();
  readonly #children = new MutationObserver(() => this.#childrenChanged());

  constructor() {
    super();
    Object.defineProperty(this, STORE, { get: () => this.#player.store });
  }

  /** Settles when the latest board and options are on show. Asking for it wakes an element that is off screen. */
  get ready(): Promise<void> {
    if (this.#children.takeRecords().length > 0) this.#childrenChanged();
    this.#catchUp();
    return this.#loader.ready;
  }

  get board(): string {
    return this.#player.requests.boardText;
  }

  set board(text: string) {
    this.#player.requests.source.given = String(text);
    this.#player.ask('board');
  }

  /** The saved document of what is on show, or null until ready. In a comparison it holds the element's own search. */
  get document(): string | null {
    return this.#player.document;
  }

  /** The step on show, with its sentence and its list. */
  async picture(format: PictureFormat = 'png'): Promise<Blob> {
    await this.#loader.idle();
    if (!this.#player.screen || this.#player.session.tracer.progress) await this.ready;
    if (!this.#player.screen) throw new Error('there is no board on show');
    return this.#player.screen.picture(format);
  }

  get step(): number {
    return this.#model.step;
  }

  set step(step: number) {
    this.#loader.whenLoaded(() => {
      this.#playback.pause();
      this.#player.store.dispatch({ type: 'seek', step });
    });
  }

  get lastStep(): number {
    return this.#model.lastStep;
  }

  /** Null until ready. In a comparison, it is that of the element's own search. */
  get snapshot(): Snapshot | null {
    return this.#player.snapshot;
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
    addEventListener('beforeprint', this.#wake);
    addEventListener(OFFER, this.#catchUp);
    this.#catchUp();
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
  }

  async disconnectedCallback(): Promise<void> {
    this.#visibility.disconnect();
    removeEventListener('beforeprint', this.#wake);
    removeEventListener(OFFER, this.#catchUp);
    this.#children.disconnect();
    await this.#loader.idle();
    // An element that was only moved is back by now.
    if (this.isConnected || !this.#player.screen) return;
    this.#player.stop();
    this.#loader.sleep();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (name === 'step') {
      if (value !== null) this.step = Number(value);
    } else if (value !== before) {
      this.#player.attributeChanged(name, value);
    }
  }

  get #model() {
    return this.#player.session.model;
  }

  get #playback() {
    return this.#player.session.playback;
  }

  #childrenChanged(): void {
    const { requests } = this.#player;
    if (requests.attributes.ownCode.takeChange() || requests.hasOtherText) this.#player.ask('settings');
  }

  async #prepare(): Promise<() => void> {
    const Best = BestPlayer;
    await Best.started();
    if (!(this.#player instanceof Best)) this.#changeTo(Best);
    try {
      const text = await this.#player.requests.source.read();
      return () => this.#load(text);
    } catch (error) {
      return () => this.#fail(error);
    }
  }

  #load(text: string): void {
    try {
      this.#player.load(text);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** While the page is loading, mazetrace.js may be yet to come. */
  #fail(error: unknown): void {
    if (!needsFullScript(error) || document.readyState === 'complete') throw error;
    this.#loader.postpone();
    addEventListener('load', () => this.#player instanceof Player && this.#loader.invalidate());
  }

  #changeTo(Best: typeof Player): void {
    const { playing } = this.#playback;
    this.#player = new Best(this.#root, this.#loader, this.#player.handOver());
    this.#playback.resting = !this.#inSight;
    if (playing) this.play();
  }

  /** A property set before the script loaded would hide its setter. */
  #adoptEarlyProperties(): void {
    for (const name of ['board', 'step']) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'maze-trace': MazeTrace;
  }
}
