import { html, render } from 'lit-html';
import { ready } from '../../core';
import { messageOf } from '../../text/errors';

/** Starts a page that has nothing to show without the core, or says why it cannot. */
export function whenReady(start: () => void): void {
  ready.then(start, (error) => {
    const refusal = html`<p class="refusal" role="alert">WebAssembly cannot start here: ${messageOf(error)}.</p>`;
    render(html`<main>${refusal}</main>`, document.body);
  });
}
