import { Assignment, type ClassMarks, type CommonMistake } from '../../core';
import { make } from '../../dom/make';
import { toLink } from '../shared/link';
import { bar } from './parts';

/** The rest are rare, and are in the table. */
const MOST_BARS = 6;

/** For each question, its mean and its commonest mistakes. Each has a link that plays it, and that names no student. */
export function mistakeChart(document: string, marks: ClassMarks): HTMLElement[] {
  const assignment = new Assignment(document);
  try {
    return charts(assignment, marks);
  } finally {
    assignment.free();
  }
}

function charts(assignment: Assignment, marks: ClassMarks): HTMLElement[] {
  const students = marks.rows.filter(({ total }) => total !== null).length;
  return marks.questions.map(({ title, points, mean }, question) => {
    const mistakes = marks.mistakes.filter((mistake) => mistake.question === question).slice(0, MOST_BARS);
    const bars = mistakes.map((mistake) =>
      bar(mistake.students, students, make('span', {}, mistake.words), playLink(assignment, marks, mistake)),
    );
    const heading = make('h4', {}, `${question + 1}. ${title}`);
    const average = make('span', {}, `Mean ${mean} of ${points}`);
    return make(
      'div',
      {},
      make('div', { class: 'heading' }, heading, average),
      make('ul', { class: 'tally' }, ...bars),
    );
  });
}

function playLink(
  assignment: Assignment,
  { rows }: ClassMarks,
  { example, question, words }: CommonMistake,
): HTMLElement {
  const link = make('a', { target: '_blank', 'aria-label': `Play it: ${words}` }, 'Play it');
  const row = rows[example];
  const own = assignment.forStudent(row?.student ?? '');
  const saved = JSON.parse(own[question]?.document('') ?? '{}');
  for (const exercise of own) exercise.free();
  // An assessed question would show no verdict.
  const document = JSON.stringify({ ...saved, exercise: { ...saved.exercise, assessed: undefined } });
  const page = new URL('embed.html', location.href).href;
  const answer = new URLSearchParams({ answer: row?.questions[question]?.answer ?? '' });
  toLink(page, { document, step: 0 }).then((href) => link.setAttribute('href', href.replace('#', `#${answer}&`)));
  return link;
}
