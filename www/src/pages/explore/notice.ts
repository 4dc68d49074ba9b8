import { html } from 'lit-html';
import { modal } from '../../dom/directives';
import { pageState } from '../../dom/page';
import { asSentence } from '../../text/words';

const [state, update] = pageState<{ notice: string | null; linkRefusal?: string }>({ notice: null });

/** Says something that must not be missed. It floats, so that the board does not move in the middle of a stroke. */
export const notify = (notice: string | null) => update({ notice });

/** Stops everything to say that a link was not opened, so that what is on show is not taken for it. */
export const refuseLink = (cause: string) => update({ linkRefusal: asSentence(cause) });

const goOn = () => update({ linkRefusal: undefined });

export const notices = () => html`
  <div id="notice" role="alert" ?hidden=${state.notice === null}>
    <p>${state.notice}</p>
    <button type="button" @click=${() => notify(null)}>Dismiss</button>
  </div>
  <dialog id="refusal" class="dialog" role="alertdialog" aria-labelledby="refusal-title" aria-describedby="cause"
    ${modal(state.linkRefusal !== undefined, goOn)}>
    <h2 id="refusal-title">This link cannot be opened</h2>
    <p id="cause">${state.linkRefusal}</p>
    <button type="button" class="primary" @click=${goOn}>Go on without it</button>
  </dialog>`;
