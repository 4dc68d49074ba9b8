// The dialog that shows any student's questions. The lecturer also sees each one's key.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { Assignment, type Exercise } from '../../core';
import { submitted, typed } from '../../dom/fields';
import { type QuestionPart, questionPart } from '../../exercise/part';
import { messageOf } from '../../text/errors';
import { afterPaint, counted } from '../shared/assignments';
import { textOf } from './draft';
import { dialog, weakness } from './parts';
import { type State, state, update } from './state';

interface Shown {
  exercise: Exercise;
  part: QuestionPart;
}

export interface Previewing {
  /** It is kept while the dialog is open, as the first student costs far more than the next. */
  readonly assignment: Assignment;
  readonly student: string;
  readonly shown: readonly Shown[];
  readonly status?: string;
}

/** Questions that leave the page are freed. */
function change(next: Partial<Previewing> | undefined): void {
  const last = state.previewing;
  update({ previewing: last && next && { ...last, ...next } });
  for (const { exercise, part } of last && last.shown !== state.previewing?.shown ? last.shown : []) {
    part.dispose();
    exercise.free();
  }
  if (!next) last?.assignment.free();
}

export const closePreview = () => change(undefined);

export function openPreview(): void {
  update({ previewing: { assignment: new Assignment(textOf(state.work.draft)), student: 'anyone', shown: [] } });
  showStudent();
}

async function showStudent(): Promise<void> {
  change({ shown: [], status: 'Making the questions…' });
  await afterPaint();
  try {
    const exercises = state.previewing?.assignment.forStudent(state.previewing.student) ?? [];
    const shown = exercises.map((exercise) => ({ exercise, part: questionPart(exercise, '', () => {}) }));
    change({ shown, status: undefined });
    for (const { part } of shown) part.refresh();
  } catch (error) {
    change({ shown: [], status: `This cannot be shown: ${messageOf(error)}.` });
  }
}

function forTheLecturer(exercise: Exercise) {
  const review = exercise.review();
  return html`
    <p class="finding"><span>The key: <code>${exercise.key()}</code></span></p>
    <div class="finding weak" ?hidden=${review.missed.length === 0}>${weakness(review)}</div>`;
}

function contents({ student, shown, status }: Previewing, { work: { draft }, studentsLink }: State) {
  const hasKeys = draft.seed !== undefined;
  const question = ({ exercise, part }: Shown, index: number) => html`<section aria-label="Question ${index + 1}">
    <div class="heading">
      <h2>Question ${index + 1}</h2>
      <span>${counted(draft.questions[index]?.points ?? 0, 'point')}</span>
    </div>
    ${part.element} ${hasKeys ? forTheLecturer(exercise) : nothing}
  </section>`;
  const usual = hasKeys
    ? 'Students see the questions, but not the keys or warnings.'
    : 'The students’ link gives no keys.';
  return html`
    <div class="buttons">
      <h2 id="preview-title">Preview</h2>
      <button type="button" class="last" @click=${closePreview}>Close</button>
    </div>
    <form class="buttons" @submit=${submitted(showStudent)}>
      <label>Student id
        <input .value=${student} required autofocus autocomplete="off" autocapitalize="off" spellcheck="false"
          @input=${typed((student) => change({ student }))}>
      </label>
      <button type="submit">Show</button>
      <a href=${studentsLink ?? nothing} target="_blank" rel="noopener">Open the students’ page</a>
    </form>
    <p class="hint" role="status">${status ?? usual}</p>
    ${guard([shown], () => shown.map(question))}`;
}

export const preview = (state: State) =>
  dialog('preview', state.previewing && contents(state.previewing, state), closePreview);
