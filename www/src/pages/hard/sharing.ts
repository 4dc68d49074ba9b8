// Handing the maze over: as text, a link or a file, or to a player.
import { html } from 'lit-html';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { modal } from '../../dom/directives';
import { download } from '../../dom/download';
import { pageState } from '../../dom/page';
import { withBoard } from '../../loading/with-board';
import type { MazeTrace } from '../../player/element';
import { toLink } from '../shared/link';

const NOTICE_MILLISECONDS = 2000;

interface Search {
  readonly board: string;
  readonly algorithm: string;
}

/** `notices` say how each Copy button's last press went. */
const [state, update] = pageState<{ watched?: Search; notices: Record<string, string> }>({ notices: {} });
const player = createRef<MazeTrace>();

export const documentOf = ({ board, algorithm }: Search) => withBoard(board, (maze) => maze.document({ algorithm }));

export const watch = (watched: Search) =>
  update({ watched }, () => player.value?.ready.then(() => player.value?.focus()));

/** Each time has a new player, so that no goal or convention is left from the last. */
export function watchDialog() {
  const close = () => update({ watched: undefined });
  const figure = ({ board, algorithm }: Search) =>
    html`<maze-trace controls view="maze" algorithm=${algorithm} .board=${board} ${ref(player)}>
      <button type="button" slot="controls" @click=${close}>Close</button>
    </maze-trace>`;
  return html`<dialog id="watching" aria-label="Watch the search" ${modal(state.watched !== undefined, close)}>
    ${state.watched && figure(state.watched)}
  </dialog>`;
}

/** The address holds a link only for as long as that is true to the page. */
export function setAddress(fragment = ''): void {
  try {
    if (location.hash !== fragment) history.replaceState(null, '', location.pathname + location.search + fragment);
  } catch {
    // A sandboxed page has no address to change.
  }
}

function copyButton(title: string, text: () => string | Promise<string>, failure: string) {
  const tell = (notice: string) => update({ notices: { ...state.notices, [title]: notice } });
  async function copy(): Promise<void> {
    try {
      const copied = await text();
      await navigator.clipboard.writeText(copied);
      tell('Copied');
    } catch {
      tell(failure);
    }
    setTimeout(() => tell(''), NOTICE_MILLISECONDS);
  }
  return html`<button type="button" class="link" aria-live="polite" @click=${copy}>${state.notices[title] || title}</button>`;
}

/** `stop` ends any change to the maze, so that what is handed over is what stays on show. */
export function sharingButtons(maze: Search, stop: () => void) {
  async function link(): Promise<string> {
    stop();
    const address = await toLink(location.href.replace(/#.*/, ''), { document: documentOf(maze), step: 0 });
    setAddress(new URL(address).hash);
    return address;
  }
  return html`${copyButton('Copy', () => maze.board, 'Cannot copy here')} ${copyButton('Copy link', link, 'Copy the address')}
    <button type="button" class="link" @click=${() => download(documentOf(maze), 'labyrinth.json')}>Download</button>`;
}
