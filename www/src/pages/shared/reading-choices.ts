import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { type Alternative, Scene } from '../../core';
import { make } from '../../dom/make';
import { withBoard } from '../../loading/with-board';
import { capitalised } from '../../text/words';
import { Picture } from './picture';

export type Choose = (alternative: Alternative) => void;

/** A picture holds a canvas and a scene, so each place on the page keeps its own. */
const thumbnails = new Map<string, { element: HTMLElement; picture: Picture }>();

const sceneOfBoard = (document: string) => withBoard(document, (board) => new Scene(board));

/** A small picture of a board. Whatever holds it says the same in words. */
export const thumbnail = (place: string, document: string, sceneOf = sceneOfBoard) =>
  guard([document], () => {
    const element = thumbnails.get(place)?.element ?? make('span', { class: 'thumbnail', 'aria-hidden': 'true' });
    const picture = thumbnails.get(place)?.picture ?? new Picture(element);
    thumbnails.set(place, { element, picture });
    picture.show(sceneOf(document), 0);
    return element;
  });

/** A button that reads a file in another way, with a picture of that reading if there is one. */
export function readingButton(alternative: Alternative, place: string, choose: Choose) {
  const [action, description] = [capitalised(alternative.action), capitalised(alternative.summary ?? '')];
  const press = () => choose(alternative);
  if (!alternative.preview) return html`<button type="button" @click=${press}>${action}</button>`;
  return html`<button type="button" class="reading" aria-label=${action} aria-description=${description} @click=${press}>
    ${thumbnail(place, alternative.preview)}<b>${action}</b><small>${description}</small>
  </button>`;
}
