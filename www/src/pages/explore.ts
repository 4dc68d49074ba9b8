// The Explore page. It uses only the element's public interface.
import type { MazeTrace } from '../player/element';
import { followAddress } from './explore/address';
import { setUpBoardMenu } from './explore/board-menu';
import { Desk } from './explore/desk';
import { ExerciseMaker } from './explore/exercise-maker';
import { MyMazes } from './explore/my-mazes';
import { notify, setUpNotice } from './explore/notice';
import { setUpShareDialog } from './explore/share-dialog';
import { find } from './shared/find';
import { setUpOpenDialog } from './shared/open-dialog';

const player = find<MazeTrace>('maze-trace');
const desk = new Desk(player);

setUpNotice();
setUpBoardMenu(player, desk);
setUpShareDialog(player, desk);
new ExerciseMaker(desk);
new MyMazes(desk);

setUpOpenDialog(player, (board, title, { link, typed }) =>
  desk.open({
    origin: { title },
    board,
    attributes: { compare: link?.compare, view: link?.view },
    step: link?.step,
    unsaved: typed,
  }),
);

let failure: string | null = null;
desk.addEventListener('change', () => {
  if (desk.failure === failure) return;
  failure = desk.failure;
  notify(failure && `Cannot save: ${failure}. Use Share to keep your work as a link or a file.`);
});

// On a phone, the tools push the list off the screen unless the header makes way.
const makeRoomToDraw = () => player.hasAttribute('editable') && player.scrollIntoView();
new MutationObserver(makeRoomToDraw).observe(player, { attributeFilter: ['editable'] });

// The player is the whole page here, so its keys work without a click first.
followAddress(desk).then(() => {
  const quietly = { preventScroll: true, focusVisible: false };
  if (document.activeElement === document.body) player.focus(quietly);
});
