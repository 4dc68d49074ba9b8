import { Board, ready } from '../../core';
import { messageOf } from '../../player/dom';
import { find } from './find';
import { fromLink, isLink, type Showing } from './link';

/** The core's own limit, held here too so that a huge file is refused before it is read. */
const LARGEST_FILE_MB = 64;
/** A text area crawls when it holds more than this. */
const LONGEST_SHOWN = 200_000;

/** How a board came to be opened. */
interface Source {
  /** Whether it was typed or pasted, and so may exist nowhere else. */
  typed: boolean;
  link: Showing | null;
}

/**
 * The dialog hands on only text that the core can read, so a mistake never disturbs the board on show.
 * `onOpen` may refuse it too, by throwing.
 */
export function setUpOpenDialog(
  shown: { readonly board: string },
  onOpen: (board: string, title: string, source: Source) => unknown,
): void {
  const dialog = find<HTMLDialogElement>('#open-dialog');
  const area = find<HTMLTextAreaElement>('#text');
  const chooser = find<HTMLInputElement>('#file');
  const problem = find('#problem');
  /** Text that was typed but not opened is still there next time. */
  let hasDraft = false;

  const display = (text: string) => {
    area.value = text.length <= LONGEST_SHOWN ? text : '';
  };

  function complain(message: string): void {
    problem.textContent = message;
    if (!dialog.open) dialog.showModal();
  }

  async function open(given: string, fileName: string | null): Promise<void> {
    try {
      await ready;
      const link = isLink(given) ? await fromLink(given) : null;
      const text = link?.document ?? given;
      const board = new Board(text);
      const title = board.title ?? fileName ?? 'Your board';
      board.free();
      await onOpen(text, title, { typed: fileName === null && !link, link });
    } catch (error) {
      complain(messageOf(error));
      selectPlace(area, error as Place);
      return;
    }
    hasDraft = false;
    dialog.close();
  }

  async function openFile(file: File): Promise<void> {
    try {
      if (file.size > LARGEST_FILE_MB * 2 ** 20) throw new Error(`it is over the limit of ${LARGEST_FILE_MB} MB`);
      const text = await file.text();
      display(text);
      await open(text, file.name);
    } catch (error) {
      complain(`cannot read ${file.name}: ${messageOf(error)}`);
    }
  }

  find('#open').addEventListener('click', () => {
    if (!hasDraft) display(shown.board);
    problem.textContent = '';
    dialog.showModal();
    area.select();
  });
  area.addEventListener('input', () => {
    hasDraft = true;
  });
  find('#cancel').addEventListener('click', () => dialog.close());
  find('#choose').addEventListener('click', () => chooser.click());
  find('#open-dialog form').addEventListener('submit', (event) => {
    event.preventDefault();
    open(area.value, null);
  });
  chooser.addEventListener('change', () => {
    const file = chooser.files?.[0];
    if (file) openFile(file);
    // So that the same file can be chosen again once it is mended.
    chooser.value = '';
  });
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  });
}

interface Place {
  line?: number;
  column?: number;
}

/** Selects the character at fault or, if only its line is known, puts the caret there. */
function selectPlace(area: HTMLTextAreaElement, { line, column }: Place): void {
  area.focus();
  if (!line) return;
  const lines = area.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  area.setSelectionRange(start + (column ?? 1) - 1, start + (column ?? 0));
}
