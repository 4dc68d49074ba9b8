// The Teach page: it builds an assignment, and gives it out as a link, to a platform or on paper.
import { html, render } from 'lit-html';
import { ready } from '../../core';
import { messageOf } from '../../text/errors';
import { fromAssignmentLink, isAssignmentLink } from '../shared/link';
import { stopExportsOnChange } from './export-card';
import { keepLinksFresh } from './link-card';
import { setUpOwnBoards } from './own-boards';
import { page } from './page';
import { closePreview } from './preview';
import { mayLeave, show, state, update, watch } from './state';
import { fromStudentsLink, resumed } from './work';

async function followAddress(): Promise<void> {
  const { href } = location;
  if (!isAssignmentLink(href)) return;
  // A reload must bring back the work, not the link that it began from.
  history.replaceState(null, '', location.pathname + location.search);
  // What a dialog holds belongs to the assignment that is going.
  closePreview();
  update({ editing: undefined, listing: undefined });
  try {
    if (mayLeave()) show(fromStudentsLink(await fromAssignmentLink(href)));
  } catch (error) {
    update({ refusal: `cannot open that link: ${messageOf(error)}.` });
  }
}

function start(): void {
  watch(
    (all) => all,
    (all) => render(page(all), document.body),
  );
  keepLinksFresh();
  stopExportsOnChange();
  try {
    show(resumed());
  } catch (error) {
    update({ refusal: `cannot open your last assignment: ${messageOf(error)}.` });
  }
  setUpOwnBoards();
  addEventListener('beforeunload', (event) => state.work.unsaved && event.preventDefault());
  addEventListener('hashchange', followAddress);
  followAddress();
}

ready.then(start, (error) => {
  const refusal = html`<p class="refusal" role="alert">WebAssembly cannot start here: ${messageOf(error)}.</p>`;
  render(html`<main>${refusal}</main>`, document.body);
});
