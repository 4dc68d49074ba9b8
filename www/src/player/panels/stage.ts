import { BoardView, type ViewMode } from '../../board/view';
import type { Frame } from '../../core';
import type { Context } from '../context';
import { make, phrases } from '../dom';
import type { Run } from '../model';
import { hardnessOf } from './hardness';
import { legendOf } from './legend';

/** The board, with the step's sentence above it and the legend below. */
export class Stage {
  readonly #sentence = make('p', { class: 'sentence' });
  readonly #ending = make('p', { class: 'ending' });
  readonly #board = make('div', { class: 'board', role: 'img' });
  readonly #legend = make('ul', { class: 'legend', 'aria-label': 'Legend' });
  readonly #hardness = make('div', { class: 'hardness' });
  readonly #key = make('div', { class: 'key' }, this.#legend, this.#hardness);
  readonly #narration = make(
    'div',
    { class: 'narration', 'aria-live': 'polite', 'aria-atomic': 'true' },
    this.#sentence,
    this.#ending,
  );
  readonly element = make('div', { class: 'card stage' }, this.#narration, this.#board, this.#key);
  readonly #view: BoardView;

  constructor({ model, playback, signal }: Context) {
    this.#view = new BoardView(this.#board, (node) => model.point(node));
    model.on('point', () => this.#view.highlight(model.pointed), signal);
    model.on('unload', () => this.#view.clear(), signal);
    signal.addEventListener('abort', () => this.#view.dispose());
    // A screen reader cannot keep up with playback, and would go on reading long after it.
    const hush = () => this.#narration.setAttribute('aria-live', playback.playing ? 'off' : 'polite');
    playback.addEventListener('change', hush, { signal });
  }

  show(run: Run, view: ViewMode): void {
    const { scene, setup, end } = run;
    this.#board.setAttribute('aria-label', setup.description);
    this.#legend.replaceChildren(...legendOf(run));
    this.#hardness.replaceChildren(...(end.ending?.hardness ? hardnessOf(end.ending.hardness, setup) : []));
    this.#view.show(scene, setup, view);
  }

  draw(frame: Frame): void {
    this.#sentence.replaceChildren(...phrases(frame.sentence));
    this.#ending.replaceChildren(...phrases(frame.ending?.sentence ?? []));
    this.#narration.dataset.outcome = frame.ending?.outcome ?? '';
    this.#view.draw(frame);
  }

  refreshColours(): void {
    this.#view.refreshColours();
  }
}
