import type { BoardView } from '../board/view';
import { make } from '../player/dom';

/** A frame round a cell or a thin wall. It lies over the canvas, so that moving it repaints nothing. */
export class Outline {
  readonly element: HTMLElement;
  readonly #view: BoardView;
  #corners: number[] = [];

  constructor(name: string, view: BoardView) {
    this.element = make('div', { class: `outline ${name}`, hidden: '' });
    this.#view = view;
    view.addEventListener('view', () => this.show(this.#corners));
  }

  /** Takes opposite corners in board units, as x, y, x, y; or none. */
  show(corners: number[]): void {
    this.#corners = corners;
    const [left = 0, top = 0, right = 0, bottom = 0] = corners;
    const area = { left, top, cols: right - left, rows: bottom - top };
    const rect = corners.length > 0 && this.#view.viewport?.rect(area);
    this.element.hidden = !rect;
    if (!rect) return;
    const { x, y, width, height } = rect;
    Object.assign(this.element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  }
}
