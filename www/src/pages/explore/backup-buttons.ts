import { download } from '../../dom/download';
import { find } from '../../dom/find';
import { checkFileSize } from '../../loading/files';
import { messageOf } from '../../text/errors';
import { whyNotSaved } from '../shared/maze-storage';
import { backupOf, type Restored, restore } from './backup';
import { keptOf, type Library } from './library';

/** The buttons that save My mazes to a file and add from one. `tell` is given what came of adding. */
export function setUpBackupButtons(library: Library, tell: (news: string, isProblem: boolean) => void): void {
  const chooser = find<HTMLInputElement>('#backup-file');
  find('#save-all').addEventListener('click', () => download(backupOf(library.unsaved.map(keptOf)), 'my-mazes.json'));
  find('#add-all').addEventListener('click', () => chooser.click());
  chooser.addEventListener('change', async () => {
    const file = chooser.files?.[0];
    // So that the same file can be chosen again.
    chooser.value = '';
    if (!file) return;
    try {
      checkFileSize(file.size);
      tell(newsOf(restore(await file.text())), false);
    } catch (error) {
      const cause = error instanceof DOMException && error.name !== 'NotReadableError' ? whyNotSaved : messageOf;
      tell(`Cannot add all of ${file.name}: ${cause(error)}.`, true);
    }
  });
}

function newsOf({ added, present, damaged }: Restored): string {
  return [
    `Added ${added} ${added === 1 ? 'maze' : 'mazes'}.`,
    present > 0 ? `${present} ${present === 1 ? 'was' : 'were'} here already.` : '',
    damaged > 0 ? `${damaged} could not be read.` : '',
  ]
    .join(' ')
    .trim();
}
