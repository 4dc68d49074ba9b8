import { make } from '../../dom/make';
import type { MarkedClass } from '../../worker/hand-ins';
import { toLink } from '../shared/link';
import { bar } from './parts';

/** The rest are rare, and are in the table. */
const MOST_BARS = 6;

/** For each question, its mean and its commonest mistakes. Each has a link that plays it, and that names no student. */
export function mistakeChart({ marks, examples }: MarkedClass): HTMLElement[] {
  const students = marks.rows.filter(({ total }) => total !== null).length;
  const mistakes = marks.mistakes.map((mistake, place) => ({ ...mistake, ...examples[place] }));
  return marks.questions.map(({ title, points, mean }, question) => {
    const commonest = mistakes.filter((mistake) => mistake.question === question).slice(0, MOST_BARS);
    const bars = commonest.map((mistake) =>
      bar(mistake.students, students, make('span', {}, mistake.words), playLink(mistake)),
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

function playLink({ words = '', document = '', answer = '' }): HTMLElement {
  const link = make('a', { target: '_blank', 'aria-label': `Play it: ${words}` }, 'Play it');
  toLink(new URL('embed.html', location.href).href, { document, step: 0 }).then((href) =>
    link.setAttribute('href', href.replace('#', `#${new URLSearchParams({ answer })}&`)),
  );
  return link;
}
