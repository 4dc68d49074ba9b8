import { Assignment, type Exercise } from '../../core';
import { find } from '../../dom/find';
import { make } from '../../dom/make';
import { type QuestionPart, questionPart } from '../../exercise/part';
import { messageOf } from '../../text/errors';
import { afterPaint, questionHeading } from '../shared/assignments';
import { weaknessOf } from './weakness';

/** The dialog that shows any student's questions, each with its key. */
export class Preview {
  readonly #dialog = find<HTMLDialogElement>('#preview-dialog');
  readonly #status = find('#preview-status');
  /** It is kept while the dialog is open, as the first student costs far more than the next. */
  #assignment: Assignment | undefined;
  #shown: { exercise: Exercise; part: QuestionPart }[] = [];

  constructor() {
    find('#preview-close').addEventListener('click', () => this.#dialog.close());
    find('#preview-dialog form').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#show();
    });
    this.#dialog.addEventListener('close', () => {
      if (this.#dialog.open) return;
      this.#clear();
      this.#assignment?.free();
      this.#assignment = undefined;
    });
  }

  open(text: string): void {
    this.#assignment?.free();
    this.#assignment = new Assignment(text);
    this.#dialog.showModal();
    find<HTMLInputElement>('#student').focus();
    this.#show();
  }

  async #show(): Promise<void> {
    this.#clear();
    this.#status.textContent = 'Making the questions…';
    await afterPaint();
    if (!this.#assignment) return;
    this.#clear();
    try {
      const { questions } = this.#assignment.outline();
      const exercises = this.#assignment.forStudent(find<HTMLInputElement>('#student').value);
      this.#shown = exercises.map((exercise) => ({ exercise, part: questionPart(exercise, '', () => {}) }));
      const sections = this.#shown.map(({ exercise, part }, index) =>
        make(
          'section',
          { 'aria-label': `Question ${index + 1}` },
          questionHeading(index, questions[index]?.points ?? 0),
          part.element,
          make('p', { class: 'finding' }, make('span', {}, 'The key: ', make('code', {}, exercise.key()))),
          make('div', { class: 'finding weak' }, ...weaknessOf(exercise.review())),
        ),
      );
      find('#previewed').replaceChildren(...sections);
      for (const { part } of this.#shown) part.refresh();
      this.#status.textContent = 'Students see the questions, but not the keys or warnings.';
    } catch (error) {
      this.#status.textContent = `This cannot be shown: ${messageOf(error)}.`;
    }
  }

  #clear(): void {
    for (const { exercise, part } of this.#shown.splice(0)) {
      part.dispose();
      exercise.free();
    }
    find('#previewed').replaceChildren();
  }
}
