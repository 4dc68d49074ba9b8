// Adding a lecturer's own board: pasted, from a file or a link, or one of My mazes.
import { nothing, render } from 'lit-html';
import { make } from '../../dom/make';
import { withBoard } from '../../loading/with-board';
import { summaryOf, titleOf } from '../shared/documents';
import { readableEntries } from '../shared/maze-storage';
import { setUpOpenDialog } from '../shared/open-dialog';
import { edit } from './editor';
import { menu, options } from './parts';
import { state } from './state';

const myMazes = make('div', { id: 'my-mazes' });
let openDialog: ReturnType<typeof setUpOpenDialog> | undefined;

/** The board as a document. One that is a document already may hold a question, which only it can keep. */
function asDocument(text: string): string {
  return withBoard(text, (board) => (board.exercise && text.trim().startsWith('{') ? text : board.document()));
}

/** Call it once the page has its `#open` button. */
export function setUpOwnBoards(): void {
  const add = (text: string) =>
    edit({ index: state.work.draft.questions.length, isNew: true, document: asDocument(text) });
  openDialog = setUpOpenDialog({ board: '' }, add, myMazes);
}

export const understood = () => openDialog?.understood;

export function offerMyMazes(): void {
  const mazes = readableEntries().map(({ document }) => ({
    value: document,
    title: `${titleOf(document) || 'Untitled'} (${summaryOf(document)})`,
  }));
  const choices = options([{ value: '', title: 'Choose…' }, ...mazes], '');
  const row = menu('Or take one of My mazes', choices, (document) => document && openDialog?.open(document));
  render(mazes.length > 0 ? row : nothing, myMazes);
}
