import { setUpCopying } from '../../dom/copying';
import { download } from '../../dom/download';
import { find } from '../../dom/find';
import type { MazeTrace } from '../../player/element';
import { documentOf, showingOf, wholeDocumentOf } from '../../state/saving';
import { hasBoard, type Shown } from '../../state/shown';
import type { Store } from '../../state/store';
import { messageOf } from '../../text/errors';
import { grouped } from '../../text/numbers';
import { withBoard } from '../../worker/jobs';
import { fileName } from '../shared/documents';
import { toLink } from '../shared/link';
import { setUpPaper } from './paper';
import { elementSnippet, iframeSnippet, wholePage } from './snippets';

/** Some mail and chat programs cut a longer link. */
const SAFE_LINK = 2000;

/** The dialog that gives what is on show as a link, a file or HTML to embed. */
export function setUpShareDialog(player: MazeTrace, store: Store): void {
  const dialog = find<HTMLDialogElement>('#share-dialog');
  const field = find<HTMLInputElement>('#link');
  const hint = find('#link-hint');
  const problem = find('#share-dialog .refusal');

  const files: Record<string, (shown: Shown) => BlobPart | Promise<Blob>> = {
    png: () => player.picture('png'),
    svg: () => player.picture('svg'),
    txt: (shown) =>
      withBoard(documentOf(shown), (board) => {
        const lost = board.droppedByText.join('; ');
        problem.textContent = lost && `The text leaves out ${lost}. The document keeps everything.`;
        return board.text;
      }),
    json: wholeDocumentOf,
    html: (shown) => wholePage(showingOf(shown)),
  };

  const embed = find<HTMLDetailsElement>('#embed');
  const offerSnippets = () => {
    if (!embed.open) return;
    const showing = showingOf(store.shown);
    find<HTMLTextAreaElement>('#embed [name=element]').value = elementSnippet(showing);
    find<HTMLInputElement>('#embed [name=iframe]').value = iframeSnippet(field.value, showing);
  };
  embed.addEventListener('toggle', offerSnippets);
  setUpPaper(player, store, problem);
  setUpCopying(embed);
  setUpCopying(find('#link-row'));
  find('#only-here').hidden = !['', 'localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

  find('#share').addEventListener('click', async () => {
    player.pause();
    if (!hasBoard(store.shown)) return;
    const showing = showingOf(store.shown);
    field.value = await toLink(location.href.replace(/[?#].*/, ''), showing);
    hint.textContent = hintFor(field.value, showing.step);
    problem.textContent = '';
    offerSnippets();
    dialog.showModal();
  });

  for (const [ending, contents] of Object.entries(files)) {
    find(`#share-dialog button[value=${ending}]`).addEventListener('click', async () => {
      const { shown } = store;
      const step = ending === 'png' || ending === 'svg' ? `-step-${player.step}` : '';
      problem.textContent = '';
      try {
        download(await contents(shown), `${fileName(shown.origin.title)}${step}.${ending}`);
      } catch (error) {
        problem.textContent = `Cannot make the file: ${messageOf(error)}.`;
      }
    });
  }
}

function hintFor(link: string, step: number): string {
  if (link.length > SAFE_LINK) {
    return `This link has ${grouped(link.length)} characters, and some programs cut long links. The document is safer.`;
  }
  const where = location.protocol === 'file:' ? 'It points to a page on this computer.' : 'Nothing is uploaded.';
  return `The link itself holds the board, the search and step ${grouped(step)}. ${where}`;
}
