import { type Alternative, Scene } from '../../core';
import { button, make } from '../../dom/make';
import { withBoard } from '../../loading/with-board';
import { Picture } from './picture';

export type Choose = (alternative: Alternative) => void;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A small picture of a board. Whatever holds it says the same in words. */
export class Thumbnail {
  readonly element = make('span', { class: 'thumbnail', 'aria-hidden': 'true' });
  readonly #picture = new Picture(this.element);

  show(document: string): void {
    this.showScene(withBoard(document, (board) => new Scene(board)));
  }

  /** It takes over the scene. */
  showScene(scene: Scene): void {
    this.#picture.show(scene, 0);
  }
}

/** Buttons that read a file in other ways, each with a picture of its reading if there is one. */
export class ReadingChoices {
  /** A picture holds a canvas and a scene, so each is used again. */
  readonly #thumbnails: Thumbnail[] = [];

  /** One for each alternative. They replace all that were made before. */
  buttons(alternatives: Alternative[], choose: Choose): HTMLButtonElement[] {
    return alternatives.map((alternative, index) => {
      const { preview, summary } = alternative;
      const action = capitalised(alternative.action);
      if (!preview) return button({}, () => choose(alternative), action);

      const thumbnail = this.#thumbnails[index] ?? new Thumbnail();
      this.#thumbnails[index] = thumbnail;
      thumbnail.show(preview);
      const description = capitalised(summary ?? '');
      return button(
        { class: 'reading', 'aria-label': action, 'aria-description': description },
        () => choose(alternative),
        thumbnail.element,
        make('b', {}, action),
        make('small', {}, description),
      );
    });
  }
}
