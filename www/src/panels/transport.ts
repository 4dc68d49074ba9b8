import { html, nothing, render } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { styled } from '../dom/directives';
import { menu, options, typed } from '../dom/fields';
import { keptIcon } from '../dom/icons';
import { make } from '../dom/make';
import type { Context } from '../state/context';
import { grouped } from '../text/numbers';

const SPEEDS = [0.5, 1, 2, 4, 16, 100, 1000, 10_000, 100_000].map((times) => ({
  value: String(times),
  title: `${grouped(times)}×`,
}));

const position = (step: number, lastStep: number) => `step ${grouped(step)} of ${grouped(lastStep)}`;

/** Step, play, scrub, choose a speed, and fill the screen. */
export class Transport {
  readonly element = make('div', { class: 'transport' });
  readonly #context: Context;

  constructor(context: Context) {
    const { playback, signal } = context;
    this.#context = context;
    playback.addEventListener('change', () => this.draw(), { signal });
    document.addEventListener('fullscreenchange', () => this.draw(), { signal });
    this.draw();
  }

  draw(): void {
    const { playback, model } = this.#context;
    const { step, lastStep, refusal } = model;
    const { playing } = playback;
    const controls = html`
      <div class="moves">
        ${this.#move('previousNode', 'Previous node', 'Shift+←')} ${this.#move('previous', 'Previous step', '←')}
        <button type="button" class="primary play" title="Play or pause (Space)" aria-disabled=${refusal !== null}
          @click=${() => playback.toggle()}>${keptIcon(playing ? 'pause' : 'play')}${playing ? 'Pause' : 'Play'}</button>
        ${this.#move('next', 'Next step', '→')} ${this.#move('nextNode', 'Next node', 'Shift+→')}
      </div>
      <div class="timeline">
        <input type="range" min="0" max=${lastStep} aria-label="Step" ${styled({ '--progress': step / Math.max(1, lastStep) })}
          .value=${live(String(step))} @input=${typed((to) => playback.scrubTo(Number(to)))}>
        <span class="counter hint" data-widest=${position(lastStep, lastStep)}>${position(step, lastStep)}</span>
        ${guard([playback.speed], () => this.#speedMenu())} ${this.#fullScreen()}
      </div>`;
    render(controls, this.element);
  }

  #move(name: 'previousNode' | 'previous' | 'next' | 'nextNode', label: string, keys: string) {
    const { playback, model } = this.#context;
    const isForward = name.startsWith('next');
    const word = html`<span class="word">${name.endsWith('Node') ? 'Node' : 'Step'}</span>`;
    // Not `disabled`: that would throw the focus, and with it the keys, out of the player.
    return html`<button type="button" aria-label=${label} title="${label} (${keys})"
      aria-disabled=${model.step === (isForward ? model.lastStep : 0)} @click=${() => playback[name]()}
      >${isForward ? word : nothing}${keptIcon(name)}${isForward ? nothing : word}</button>`;
  }

  #speedMenu() {
    const { playback } = this.#context;
    const choose = (speed: string) => {
      playback.speed = Number(speed);
    };
    return menu(options(SPEEDS, String(playback.speed)), choose, { label: 'Speed', title: 'Speed' });
  }

  /** It is hidden where a frame or a browser does not allow that. */
  #fullScreen() {
    const host = () => (this.element.getRootNode() as Partial<ShadowRoot>).host;
    const isOn = host()?.matches(':fullscreen') ?? false;
    return html`<button type="button" class="full-screen" aria-label="Full screen" title="Full screen"
      aria-pressed=${isOn} ?hidden=${!document.fullscreenEnabled}
      @click=${() => (isOn ? document.exitFullscreen() : host()?.requestFullscreen())}>${keptIcon('fullScreen')}</button>`;
  }
}
