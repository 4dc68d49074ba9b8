import type { HostSettings } from '../state/context';
import type { Settings } from '../state/lanes';
import { given, inheritedBy, SETTING_NAMES, settingsOf } from '../state/settings';
import { isSameMaze, type Shown } from '../state/shown';
import { OwnCode } from './own-code';

/** The element's attributes. The page asks for a search through them, and they follow what the user chooses. */
export class Attributes implements HostSettings {
  readonly ownCode: OwnCode;
  readonly #host: HTMLElement;
  #writing = false;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.ownCode = new OwnCode(host);
  }

  get controls(): boolean {
    return this.#host.hasAttribute('controls');
  }

  get editable(): boolean {
    return this.#host.hasAttribute('editable');
  }

  set editable(on: boolean) {
    this.#host.toggleAttribute('editable', on);
  }

  get walk(): boolean {
    return this.#host.hasAttribute('walk');
  }

  set walk(on: boolean) {
    this.#host.toggleAttribute('walk', on);
  }

  get hardness(): boolean {
    return this.#host.hasAttribute('hardness');
  }

  set hardness(on: boolean) {
    this.#host.toggleAttribute('hardness', on);
  }

  /** Whether an attribute that is changing now is only following what is on show. */
  get following(): boolean {
    return this.#writing;
  }

  get panel(): string | null {
    return this.#host.getAttribute('panel');
  }

  set panel(name: string | null) {
    if (name === null) this.#host.removeAttribute('panel');
    else this.#host.setAttribute('panel', name);
  }

  hides(panel: string): boolean {
    return (this.#host.getAttribute('hide') ?? '').split(/[\s,]+/).includes(panel);
  }

  /** What the page asks for. */
  read(): Settings {
    return given(Object.fromEntries(SETTING_NAMES.map((name) => [name, this.#host.getAttribute(name)])));
  }

  /** Writes only what has changed, since the page may have asked for something else that is yet to be loaded. */
  follow(before: Shown, after: Shown): void {
    const [old, wanted, inherited] = [settingsOf(before), settingsOf(after), inheritedBy(after)];
    const changed = SETTING_NAMES.filter((name) => old[name] !== wanted[name] || !isSameMaze(before, after));
    // The page's own words for the second lane may mean something else beside another first lane.
    if (changed.some((name) => name !== 'view' && name !== 'start' && name !== 'goal')) changed.push('compare');
    this.#writing = true;
    for (const name of changed) {
      const value = wanted[name];
      if (value === undefined) this.#host.removeAttribute(name);
      else if (this.#host.hasAttribute(name) || value !== inherited[name]) this.#host.setAttribute(name, value);
    }
    this.#writing = false;
  }
}
