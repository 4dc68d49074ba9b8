// A student types their id, answers, and copies one line to hand in. Nothing is marked, and nothing is sent.
import type { Assignment } from '../../core';
import { messageOf } from '../../text/errors';
import { afterPaint } from '../shared/assignments';
import { erase, recall, store } from './answers';
import { type Actions, copyButton, idField, linePage, NOBODY, type State } from './line-view';
import { isBlank, Paper } from './paper';
import { draw, goToFinish, hasDoubts } from './views';

export function sitForLine(assignment: Assignment, warning = ''): void {
  const outline = assignment.outline();
  let state = NOBODY;

  function update(change: Partial<State>): void {
    state = { ...state, ...change };
    draw(linePage(outline, warning, state, actions));
  }

  function answer(index: number, text: string): void {
    const { paper, isKept, line, isStale } = state;
    if (!paper) return;
    const answers = state.answers.with(index, text);
    // Another tab may have answered other questions since.
    const latest = isKept ? recall(outline, paper.student).answers.with(index, text) : answers;
    const isStored = store(outline, paper.student, latest, isKept);
    update({ answers, isStored, line: '', copying: 'not tried', isStale: isStale || line !== '', showsDoubts: false });
  }

  /** Someone who mends a slip in their id may take along their answers to the questions that are the same for all. */
  function answersFor(student: string) {
    const stored = recall(outline, student);
    if (!state.movesAnswers) return stored;
    const moved = (index: number) => (outline.questions[index]?.personal ? '' : (state.answers[index] ?? ''));
    const answers = stored.answers.map((own, index) => own || moved(index));
    return { ...stored, answers, isStored: store(outline, student, answers, stored.isKept) };
  }

  /** Whoever opens the link may not be who was here last, so nothing is shown until they say who they are. */
  function forgetStudent(): void {
    const { paper } = state;
    update(NOBODY);
    // Only now, since a field that loses the focus still asks its exercise about the answer.
    paper?.dispose();
    idField.value?.focus();
  }

  function showPaper(change: Partial<State> = {}): void {
    update({ ...change, screen: 'paper' });
    state.paper?.refresh();
    state.paper?.headings[0]?.value?.focus({ preventScroll: true });
  }

  const actions: Actions = {
    update,
    goBack: () => showPaper({ refusal: '' }),

    async begin(student) {
      update({ screen: 'waiting', refusal: '' });
      await afterPaint();
      try {
        const stored = answersFor(student);
        const paper = new Paper(assignment, student, stored.answers, answer);
        state.paper?.dispose();
        showPaper({ ...NOBODY, ...stored, paper });
      } catch (error) {
        update({ screen: 'id', refusal: messageOf(error) });
        idField.value?.focus();
      }
    },

    changeId() {
      update({ screen: 'id', refusal: '', movesAnswers: false });
      idField.value?.focus();
    },

    keep(isKept) {
      if (state.paper) update({ isKept, isStored: store(outline, state.paper.student, state.answers, isKept) });
    },

    makeLine(isSure) {
      const { paper, answers } = state;
      if (!paper) return;
      const readings = paper.read(answers);
      const written = readings.map((reading) => reading.written);
      try {
        // A line says when it was made, so the same answers keep the one that they have.
        if (state.line === '' && !isSure && hasDoubts(readings)) update({ showsDoubts: true, refusal: '' });
        else update({ line: state.line || assignment.handIn(paper.student, written), refusal: '' });
      } catch (error) {
        update({ refusal: messageOf(error) });
      }
      goToFinish(copyButton.value);
    },

    async copy() {
      try {
        await navigator.clipboard.writeText(state.line);
        update({ copying: 'done' });
      } catch {
        update({ copying: 'refused' });
        copyButton.value?.parentElement?.querySelector('textarea')?.focus();
      }
    },

    erase() {
      if (state.paper) erase(outline, state.paper.student);
      forgetStudent();
    },
  };

  addEventListener('beforeunload', (event) => {
    const isSafe = isBlank(state.answers) || state.copying === 'done' || (state.isKept && state.isStored);
    if (!isSafe) event.preventDefault();
  });
  // To follow the link that is already open, or to come back to it, loads nothing.
  addEventListener('popstate', forgetStudent);
  addEventListener('pageshow', ({ persisted }) => persisted && forgetStudent());
  forgetStudent();
}
