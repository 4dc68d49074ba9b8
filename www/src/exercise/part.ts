// One question as a part of a page that has several, such as an assignment. It is not published.
//
//   const part = questionPart(exercise, savedText, (text) => save(text));
//   list.append(part.element);
//   part.refresh();
//
// It has no Check, Finish, verdict or storage, and fires no event. `onChange` gets the text as it stands, and
// `exercise.understand(text)` gives the line to hand in and any warnings. The exercise is still the caller's to free,
// after `dispose`. The element takes `view` and `theme` attributes, which are read by `refresh`.
import type { Exercise } from '../core';
import { make } from '../dom/make';
import { QuestionView } from './question-view';
import { sheetsFor } from './sheets';

export interface QuestionPart {
  element: HTMLElement;
  /** Call it once the element is in the page. */
  refresh(): void;
  /** The answer stays on show, and can no longer be changed. */
  lock(): void;
  dispose(): void;
}

export function questionPart(exercise: Exercise, answer: string, onChange: (text: string) => void): QuestionPart {
  const element = make('div');
  const root = element.attachShadow({ mode: 'open' });
  const view = new QuestionView(element, exercise, { part: { answer, onChange } });
  root.append(make('div', { class: 'exercise' }, view.element));
  const refresh = () => {
    root.adoptedStyleSheets = sheetsFor(element.getAttribute('theme'));
    view.refresh();
  };
  refresh();
  return { element, refresh, lock: () => view.lock(), dispose: () => view.dispose() };
}
