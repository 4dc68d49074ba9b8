import type { OutlinedQuestion } from '../../core';
import { icon } from '../../dom/icons';
import { button, make } from '../../dom/make';
import { labelled } from '../shared/controls';
import { withExercise } from '../shared/exercises';
import { Thumbnail } from '../shared/reading-choices';
import { dealingOf } from './recipes';
import { weaknessOf } from './weakness';

/** Each is given the card's place in the list. */
export interface CardActions {
  edit(index: number): void;
  askMore(index: number): void;
  move(index: number, by: -1 | 1): void;
  remove(index: number): void;
  /** NaN for what is not a number. */
  setPoints(index: number, points: number): void;
}

/** One place in the list of questions. */
export class QuestionCard {
  readonly element: HTMLElement;
  readonly up: HTMLButtonElement;
  readonly down: HTMLButtonElement;
  readonly #index: number;
  readonly #thumbnail = new Thumbnail();
  readonly #title = make('h3');
  readonly #dealing = make('p', { class: 'hint' });
  readonly #wording = make('p', { class: 'own-words', dir: 'auto' });
  readonly #weakness = make('div', { class: 'finding weak' });
  readonly #points = make('input', { type: 'number', min: '0', step: 'any' });
  #document = '';

  constructor(index: number, actions: CardActions) {
    this.#index = index;
    const iconButton = (title: string, name: 'up' | 'down', by: -1 | 1) =>
      button({ title, 'aria-label': title }, () => actions.move(index, by), icon(name));
    this.up = iconButton('Move up', 'up', -1);
    this.down = iconButton('Move down', 'down', 1);
    this.#points.addEventListener('input', () => actions.setPoints(index, this.#points.valueAsNumber));
    this.element = make(
      'li',
      { class: 'card', 'aria-label': `Question ${index + 1}` },
      this.#thumbnail.element,
      make('div', { class: 'about' }, this.#title, this.#dealing, this.#wording, this.#weakness),
      labelled('Points', this.#points),
      make(
        'div',
        { class: 'buttons' },
        button({}, () => actions.edit(index), 'Edit'),
        button({}, () => actions.askMore(index), 'Ask more on this board'),
        make(
          'span',
          { class: 'last' },
          this.up,
          this.down,
          button({}, () => actions.remove(index), 'Remove'),
        ),
      ),
    );
  }

  show({ title, points, personal, sharesBoard, document }: OutlinedQuestion, isLast: boolean): void {
    this.#title.textContent = `${this.#index + 1}. ${title}`;
    this.#dealing.textContent = sharesBoard ? `On the board of question ${this.#index}` : dealingOf(document);
    this.element.classList.toggle('follower', sharesBoard);
    if (this.#points.valueAsNumber !== points) this.#points.value = String(points);
    this.up.disabled = this.#index === 0;
    this.down.disabled = isLast;
    if (document === this.#document) return;
    this.#document = document;
    withExercise(document, {}, (exercise) => {
      this.#thumbnail.showScene(exercise.scene());
      this.#wording.textContent = exercise.posed().wording;
      this.#weakness.replaceChildren(...weaknessOf(exercise.review(), personal));
    });
  }
}
