// The student's page as a function of its state, where a learning platform takes the hand-in.
import { html, nothing } from 'lit-html';
import type { Outline, OwnMarks } from '../../core';
import { counted } from '../shared/assignments';
import type { Paper, Reading } from './paper';
import { doubtList, finish, handInButton, hasDoubts, lineField, page, progress, questions, whose } from './views';

export interface State {
  /** False in a preview. */
  counts: boolean;
  answers: string[];
  /** Empty until the student hands in. After that nothing changes it. */
  line: string;
  /** Only if the lecturer chose feedback, and the platform has the hand-in. */
  marks: OwnMarks | null;
  asksIfSure: boolean;
  /** Whether there is work that the platform has not confirmed. */
  isDue: boolean;
  /** Whether this browser has stored that work. */
  hasCopy: boolean;
  /** Why the platform does not have it. */
  trouble: string;
}

export interface Actions {
  askIfSure(): void;
  handIn(): void;
  tryAgain(): void;
}

const ONLY_ONCE = 'Only your first hand-in counts.';

export function platformPage(outline: Outline, paper: Paper, state: State, actions: Actions) {
  const readings = paper.read(state.answers);
  const isHandedIn = state.line !== '' && !state.isDue;
  const isOpen = state.counts && state.line === '';
  const score = state.marks ? `: ${state.marks.total} of ${counted(outline.points, 'point')}` : '';
  const standing = isHandedIn ? html`<b id="standing">Handed in<span>${score}</span></b>` : nothing;
  const title = isHandedIn ? `Handed in${score}` : state.line ? 'Not handed in yet' : 'Hand in';
  const ending = state.line ? receipt(state) : unsent(paper, readings, state, actions);
  return page(
    outline,
    whose(paper.student),
    html`<div>
      ${progress(paper, readings, isOpen ? handInButton(actions.askIfSure) : standing, notice(state, actions))}
      ${isOpen ? html`<p class="hint" id="keeping">${saving(state)}</p>` : nothing}
      ${questions(outline, paper, (index) => feedback(outline, state, index))}
      ${state.counts || state.line ? finish(title, ending) : nothing}
    </div>`,
  );
}

/** For a platform that has a score, and no answers to these questions. */
export const scoredPage = (outline: Outline, student: string) =>
  page(
    outline,
    whose(student),
    finish('Handed in', html`<p>Your course has your mark. ${ONLY_ONCE} Your answers cannot be shown here.</p>`),
  );

/** Each fits one line of a phone, so that the page does not jump. */
function saving({ isDue, trouble }: State): string {
  if (trouble) return 'Not saved.';
  return isDue ? 'Saving…' : 'Answers are saved in your course as you go.';
}

function notice({ counts, line, trouble, hasCopy }: State, { tryAgain }: Actions) {
  if (!counts && !line) return html`<p class="finding weak">This is a preview. Nothing is saved or handed in.</p>`;
  if (!trouble) return nothing;
  const advice = hasCopy
    ? 'Your answers are safe in this browser.'
    : 'Keep this page open, since this browser cannot store your answers either.';
  return html`<div class="finding refused" id="trouble">
    <p role="alert"><b>${line ? 'Not handed in yet' : 'Not saved'}:</b> ${trouble}. ${advice}</p>
    <button type="button" @click=${tryAgain}>Try again</button>
  </div>`;
}

function feedback({ questions }: Outline, { marks }: State, index: number) {
  const mark = marks?.questions[index];
  if (!mark) return nothing;
  return html`<p class="finding remark ${mark.correct ? '' : 'weak'}">
    <b>${mark.points} of ${counted(questions[index]?.points ?? 0, 'point')}</b> ${mark.message}
  </p>`;
}

function unsent(paper: Paper, readings: Reading[], { asksIfSure }: State, { askIfSure, handIn }: Actions) {
  if (!asksIfSure) {
    return html`<p>When you have finished, hand in, and your mark goes to your course. ${ONLY_ONCE}</p>
      <button type="button" class="primary" @click=${askIfSure}>Check and hand in</button>`;
  }
  return html`
    ${doubtList(paper, readings)}
    <p><b>You cannot change your answers afterwards.</b> ${ONLY_ONCE}</p>
    <button type="button" class="primary" @click=${(event: MouseEvent) => event.detail < 2 && handIn()}
      >${hasDoubts(readings) ? 'Hand in anyway' : 'Hand in now'}</button>
  `;
}

function receipt({ line, isDue }: State) {
  const advice = isDue
    ? 'Your course has not taken your hand-in. If it still will not, copy this line and send it to your lecturer.'
    : 'Your course has your mark, and there is nothing more to do. This line is your receipt: it holds your answers.';
  return html`<div id="receipt"><p>${advice}</p>${lineField(line)}</div>`;
}
