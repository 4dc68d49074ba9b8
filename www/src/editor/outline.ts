import type { BoardView } from '../board/view';
import type { Rect } from '../board/viewport';
import { make } from '../dom/make';

/** A frame round a cell or a thin wall. It lies over the canvas, so that moving it repaints nothing. */
export class Outline {
  readonly element: HTMLElement;
  readonly #view: BoardView;
  #locate: () => Rect | undefined = () => undefined;

  constructor(name: string, view: BoardView) {
    this.element = make('div', { class: `outline ${name}`, hidden: '' });
    this.#view = view;
    view.addEventListener('view', () => this.#place());
  }

  /** Takes opposite corners in board units, as x, y, x, y; or none. */
  show(corners: number[]): void {
    const [left = 0, top = 0, right = 0, bottom = 0] = corners;
    this.#locate = () => {
      const [first, last] = [this.#view.toPixels({ x: left, y: top }), this.#view.toPixels({ x: right, y: bottom })];
      if (corners.length === 0 || !first || !last) return undefined;
      return { ...first, width: last.x - first.x, height: last.y - first.y };
    };
    this.#place();
  }

  #place(): void {
    const rect = this.#locate();
    this.element.hidden = !rect;
    if (!rect) return;
    const { x, y, width, height } = rect;
    Object.assign(this.element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  }
}
