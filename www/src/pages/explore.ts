// The Explore page. It uses only the element's public interface.
import type { MazeTrace } from '../player/element';
import { EXAMPLES, type Example } from './explore/examples';
import { find } from './shared/find';
import { setUpOpenDialog } from './shared/open-dialog';

/** Attributes that belong to the page, not to the board on show. */
const KEPT_ATTRIBUTES = ['controls', 'theme', 'class', 'style', 'id'];

const player = find<MazeTrace>('maze-trace');
const menu = find<HTMLSelectElement>('#examples');
const point = find('#point');
/** The examples, and after them the board that the user last opened. */
const boards = [...EXAMPLES];
let exampleSearch = '';

function show(example: Example): void {
  for (const name of player.getAttributeNames()) {
    if (!KEPT_ATTRIBUTES.includes(name)) player.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(example.attributes)) player.setAttribute(name, value);
  player.board = example.board;
  point.textContent = example.point;
  exampleSearch = currentSearch();
}

function currentSearch(): string {
  return ['algorithm', 'compare', 'start', 'goal', 'mark', 'reverse']
    .map((name) => String(player.getAttribute(name)))
    .join();
}

function showChosen(): void {
  const example = boards[menu.selectedIndex];
  if (example) show(example);
}

menu.append(...EXAMPLES.map(({ title }) => new Option(title)));
menu.addEventListener('change', showChosen);
showChosen();

// An example's point need not be true of any other search.
new MutationObserver(() => point.classList.toggle('stale', currentSearch() !== exampleSearch)).observe(player, {
  attributes: true,
});

setUpOpenDialog(player, (board, title) => {
  boards[EXAMPLES.length] = { title, point: '', board, attributes: {} };
  menu.options[EXAMPLES.length] = new Option(title);
  menu.selectedIndex = EXAMPLES.length;
  showChosen();
});

// The player is the whole page here, so its keys work without a click first.
player.ready.then(() => {
  const quietly = { preventScroll: true, focusVisible: false };
  if (document.activeElement === document.body) player.focus(quietly);
});
