// The Explore page. It opens things in the element's store, and saves what that comes to hold.
import { ready } from '../../core';
import { find } from '../../dom/find';
import { ignoreSecondPress } from '../../dom/listen';
import type { MazeTrace } from '../../player/element';
import { shownFrom } from '../../state/saving';
import type { Shown } from '../../state/shown';
import { STORE, type Store } from '../../state/store';
import { setUpOpenDialog } from '../shared/open-dialog';
import { Address } from './address';
import { setUpAutosave } from './autosave';
import { setUpBoardMenu } from './board-menu';
import { ExerciseMaker } from './exercise-maker';
import { setUpIdentifyDialog } from './identify-dialog';
import { Library } from './library';
import { MyMazes } from './my-mazes';
import { setUpNotice } from './notice';
import { ofText } from './openings';
import { setUpShareDialog } from './share-dialog';

const player = find<MazeTrace>('maze-trace');
const store: Store = Reflect.get(player, STORE);
const library = new Library(store);
const address = new Address(store, library);

function open(shown: Shown): void {
  store.dispatch({ type: 'open', shown, undoable: true });
  library.save();
}

setUpNotice();
setUpAutosave(store, library);
setUpBoardMenu(store, library, open);
setUpShareDialog(player, store);
setUpIdentifyDialog(player, store);
new ExerciseMaker(store);
new MyMazes(store, library, open);
setUpOpenDialog(player, (text, title, { link, typed, isDocument }) =>
  open(link ? shownFrom(link, { origin: { title } }) : ofText({ text, title, typed, isDocument }, store.shown)),
);

for (const dialog of document.querySelectorAll('dialog')) dialog.addEventListener('click', ignoreSecondPress);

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
