// The Explore page. It opens things in the element's store, and saves what that comes to hold.
import { html } from 'lit-html';
import { ready } from '../../core';
import { ignoreSecondPress } from '../../dom/listen';
import { keepDrawn } from '../../dom/page';
import { shownFrom } from '../../state/saving';
import { askForBoard, openDialog, takeBoards } from '../shared/open-dialog';
import { understoodCard } from '../shared/understood';
import { Address } from './address';
import { setUpAutosave } from './autosave';
import { boardMenu, followBoard, point } from './board-menu';
import { identifyButton, identifyDialog } from './identify-dialog';
import { addMazes, listMazes, mazesDialog } from './my-mazes';
import { notices } from './notice';
import { asReading, ofText } from './openings';
import { library, open, player, store } from './player';
import { share, shareDialog } from './share-dialog';

const address = new Address(store, library);
setUpAutosave(store, library);
followBoard();
takeBoards((text, title, { link, typed, isDocument, key }) => {
  const shown = link ? shownFrom(link, { origin: { title } }) : ofText({ text, title, typed, isDocument }, store.shown);
  open(asReading(shown, key, store));
}, addMazes);

const command = (id: string, title: string, icon: string, act: () => void, isAlarm = false) =>
  html`<button type="button" id=${id} title=${title} class=${isAlarm ? 'unsaved' : ''} @click=${act}>
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon} /></svg><span>${title}</span>
  </button>`;

const header = () => html`${point()}
  <div class="commands">
    ${command('mazes', 'My mazes', 'M2 3.5h1M6 3.5h8M2 8h1M6 8h8M2 12.5h1M6 12.5h8', listMazes, library.failure !== null)}
    ${command('open', 'Open', 'M1.5 13V3h4.5l1.5 2h7v8z', () => askForBoard(player.board))}
    ${command('share', 'Share', 'M8 10V1.5M5 4.5l3-3 3 3M2.5 8.5V14h11V8.5', share)}
  </div>`;

const body = () => html`<main>${player}</main>
  ${notices()} ${openDialog()} ${understoodCard()} ${mazesDialog()} ${identifyDialog()} ${shareDialog()}`;

keepDrawn(player, () => [boardMenu(), identifyButton]);
keepDrawn(document.querySelector('header'), header);
keepDrawn(document.body, body);

addEventListener('click', (event) => {
  if (event.composedPath().some((target) => target instanceof HTMLDialogElement)) ignoreSecondPress(event);
});

// Text with a mistake in it is out of sight until the tools are out.
store.subscribe(({ action }) => {
  if (action.type === 'open' && action.shown.unreadText !== undefined) player.toggleAttribute('editable', true);
});

// On a phone, the tools push the list off the screen unless the header makes way.
const makeRoomToDraw = () => player.hasAttribute('editable') && player.scrollIntoView();
new MutationObserver(makeRoomToDraw).observe(player, { attributeFilter: ['editable'] });

async function start(): Promise<void> {
  // If the core cannot start, the element says why.
  await ready.then(() => address.start()).finally(() => player.removeAttribute('hidden'));
  // A long search shows its board well before it is ready.
  player.addEventListener('maze-step', takeFocus, { once: true });
  await player.ready;
}

/** The player is the whole page here, so its keys work without a click first. */
function takeFocus(): void {
  const quietly = { preventScroll: true, focusVisible: false };
  if (document.activeElement === document.body) player.focus(quietly);
}

start().catch((error) => console.error(error));
