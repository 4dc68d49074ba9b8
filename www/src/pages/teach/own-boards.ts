// A lecturer's own board: pasted, from a file or a link, or one of My mazes.
import { find } from '../../dom/find';
import { make } from '../../dom/make';
import { withBoard } from '../../loading/with-board';
import { messageOf } from '../../text/errors';
import { labelled, menuOf } from '../shared/controls';
import { summaryOf, titleOf } from '../shared/documents';
import { readableEntries } from '../shared/maze-storage';
import { setUpOpenDialog } from '../shared/open-dialog';

/** The board as a document. One that is a document already may hold a question, which only it can keep. */
function asDocument(text: string): string {
  return withBoard(text, (board) => (board.exercise && text.trim().startsWith('{') ? text : board.document()));
}

export function setUpOwnBoards(onBoard: (document: string) => void): void {
  const menu = make('select');
  const row = labelled('Or take one of My mazes', menuOf(menu));
  setUpOpenDialog({ board: '' }, (text) => onBoard(asDocument(text)));
  // What was understood is said over the editor, outside which nothing can be pressed.
  find('#editor').append(find('#understood'));
  row.id = 'my-mazes';
  find('#open-dialog .formats').before(row);

  find('#open').addEventListener('click', () => {
    const options = readableEntries().map(
      ({ document }) => new Option(`${titleOf(document) || 'Untitled'} (${summaryOf(document)})`, document),
    );
    menu.replaceChildren(new Option('Choose…', ''), ...options);
    row.hidden = options.length === 0;
  });
  menu.addEventListener('change', () => {
    if (menu.value === '') return;
    try {
      onBoard(asDocument(menu.value));
      find<HTMLDialogElement>('#open-dialog').close();
    } catch (error) {
      find('#problem').textContent = messageOf(error);
    }
  });
}
