// My assignments: those that this browser keeps, and opening one from a file or a link.
import { find } from '../../dom/find';
import { button, make } from '../../dom/make';
import { checkFileSize } from '../../loading/files';
import { messageOf } from '../../text/errors';
import { counted } from '../shared/assignments';
import { fromAssignmentLink, isAssignmentLink } from '../shared/link';
import type { OpenAssignment } from './open-assignment';
import { deleteAssignment, type Listed, listAssignments } from './shelf';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** `mayLeave` says whether the assignment on show may be put away. */
export function setUpListDialog(open: OpenAssignment, mayLeave: () => boolean): void {
  const dialog = find<HTMLDialogElement>('#list-dialog');
  const chooser = find<HTMLInputElement>('#assignment-file');
  const pasted = find<HTMLInputElement>('#pasted');
  const refusal = find('#list-refusal');

  async function attempt(what: string, opening: () => unknown): Promise<void> {
    refusal.textContent = '';
    if (!mayLeave()) return;
    try {
      await opening();
      dialog.close();
    } catch (error) {
      refusal.textContent = `Cannot open ${what}: ${messageOf(error)}.`;
    }
  }

  function row({ id, title, questions, changed }: Listed): HTMLElement {
    const name = title.trim() || 'Untitled';
    const opener = button({ class: 'link', dir: 'auto' }, () => attempt(name, () => open.openEntry(id)), name);
    let restore: (() => void) | undefined;
    const toggle = () => {
      restore?.();
      restore = restore ? undefined : deleteAssignment(id);
      opener.disabled = restore !== undefined;
      deleter.textContent = restore ? 'Undo' : 'Delete';
    };
    const deleter = button({}, toggle, 'Delete');
    const facts = changed ? `${counted(questions, 'question')}, ${WHEN.format(changed)}` : '';
    const about = make('div', {}, opener, make('p', { class: 'hint' }, facts));
    return make('li', {}, about, id === open.entryId ? make('span', { class: 'hint' }, 'On show') : deleter);
  }

  function openLink(): void {
    if (pasted.value.trim() === '') return;
    attempt('that link', async () => {
      if (!isAssignmentLink(pasted.value)) throw new Error('it holds no assignment');
      open.openText(await fromAssignmentLink(pasted.value));
    });
  }

  find('#list').addEventListener('click', () => {
    find('#saved').replaceChildren(...listAssignments().map(row));
    pasted.value = refusal.textContent = '';
    dialog.showModal();
  });
  find('#list-close').addEventListener('click', () => dialog.close());
  find('#choose-assignment').addEventListener('click', () => chooser.click());
  find('#list-dialog form').addEventListener('submit', (event) => event.preventDefault());
  pasted.addEventListener('input', openLink);
  chooser.addEventListener('change', () => {
    const file = chooser.files?.[0];
    // So that the same file can be chosen again once it is mended.
    chooser.value = '';
    if (!file) return;
    attempt(file.name, async () => {
      checkFileSize(file.size);
      open.openText(await file.text());
    });
  });
}
