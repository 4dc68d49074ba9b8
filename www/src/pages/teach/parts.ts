// Small templates that Teach uses in several places.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { ref } from 'lit-html/directives/ref.js';
import { diagnosisInWords, type Review } from '../../core';
import { withExercise } from '../shared/exercises';
import { capitalised, Thumbnail } from '../shared/reading-choices';

export interface Option {
  value: string;
  title: string;
  disabled?: boolean;
}

/** A listener that is given the value of its field. */
export const typed = (take: (value: string) => void) => (event: Event) =>
  take((event.target as HTMLInputElement).value);

export const options = (all: Option[], chosen: string) =>
  all.map(
    ({ value, title, disabled }) =>
      html`<option value=${value} ?disabled=${disabled} .selected=${live(value === chosen)}>${title}</option>`,
  );

export const menu = (label: string, contents: unknown, choose: (value: string) => void) =>
  html`<label>${label} <span class="menu"><select @input=${typed(choose)}>${contents}</select></span></label>`;

/** A modal dialog, which is open while it has contents. Its heading has the id `ID-title`. */
export function dialog(id: string, contents: unknown, close: () => void, aside: unknown = nothing) {
  const isOpen = contents !== undefined;
  // It can be opened only once it is in the page.
  const keepInStep = (element?: Element) =>
    queueMicrotask(() => {
      if (element instanceof HTMLDialogElement && element.open !== isOpen) element[isOpen ? 'showModal' : 'close']();
    });
  // Escape gives `cancel` at once, as does a file chooser. A browser may also close it with only a later `close`.
  const cancel = ({ target, currentTarget }: Event) => target === currentTarget && close();
  const closed = ({ target }: Event) => (target as HTMLDialogElement).open || close();
  return html`<dialog id=${id} aria-labelledby="${id}-title" ${ref(keepInStep)} @cancel=${cancel} @close=${closed}>
    ${contents}${aside}
  </dialog>`;
}

/** A picture holds a canvas and a scene, so each place on the page keeps its own. */
const thumbnails = new Map<string, Thumbnail>();

export const picture = (place: string, document: string) =>
  guard([document], () => {
    const thumbnail = thumbnails.get(place) ?? new Thumbnail();
    thumbnails.set(place, thumbnail);
    withExercise(document, {}, (exercise) => thumbnail.showScene(exercise.scene()));
    return thumbnail.element;
  });

/** The wrong methods that would pass: one in a sentence, or more in a fold. Nothing if all are caught. */
export function weakness({ missed }: Review, isSample = false) {
  const methods = missed.map((id) => diagnosisInWords(id));
  const where = isSample ? 'On this sample' : 'On this board';
  if (methods.length < 2)
    return methods.map((each) => html`<p>${where}, a student would get full marks by ${each}.</p>`);
  return html`<details>
    <summary>${where}, ${methods.length} wrong methods would get full marks</summary>
    <ul>${methods.map((each) => html`<li>${capitalised(each)}</li>`)}</ul>
  </details>`;
}
