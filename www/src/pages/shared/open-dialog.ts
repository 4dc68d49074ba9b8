import { type Alternative, Board, type Hints, type MazeError, presentationOf, ready } from '../../core';
import { find } from '../../dom/find';
import { type Contents, contentsOf, portableText } from '../../loading/files';
import { messageOf } from '../../text/errors';
import { LegendForm } from './legend-form';
import { fromLink, isAssignmentLink, isLink, type Showing } from './link';
import { ReadingChoices } from './reading-choices';
import { sayUnderstood } from './understood';

/** A text area crawls when it holds more than this. */
const LONGEST_SHOWN = 200_000;
const LONGEST_PREVIEWED = 10_000;

/** How a board came to be opened. */
interface Source {
  /** Whether it was typed or pasted, and so may exist nowhere else. */
  typed: boolean;
  link: Showing | null;
  /** Whether it is a saved document, which names its own search. */
  isDocument: boolean;
}

/**
 * The dialog hands on only text that the core can read, so a mistake never disturbs the board on show.
 * `onOpen` may refuse it too, by throwing. `more` is a page's own way to choose a board.
 */
export function setUpOpenDialog(
  shown: { readonly board: string },
  onOpen: (board: string, title: string, source: Source) => unknown,
  more?: Node,
) {
  const dialog = find<HTMLDialogElement>('#open-dialog');
  const area = find<HTMLTextAreaElement>('#text');
  const chooser = find<HTMLInputElement>('#file');
  const problem = find('#problem');
  const choices = find('#choices');
  const readings = new ReadingChoices();
  const legendForm = new LegendForm();
  /** Opens what the legend form is asking about. */
  let openWithLegend = () => {};
  /** Text that was typed but not opened is still there next time. */
  let hasDraft = false;

  const display = (text: string) => {
    area.value = text.length <= LONGEST_SHOWN ? text : '';
  };

  function complain(message: string, buttons: HTMLButtonElement[] = []): void {
    problem.textContent = message;
    choices.replaceChildren(...buttons);
    // A question is no mistake, and needs the room of the samples.
    dialog.classList.toggle('asking', buttons.length > 1 || legendForm.isAsking);
    if (!dialog.open) dialog.showModal();
  }

  function dropQuestions(): void {
    legendForm.hide();
    choices.replaceChildren();
    dialog.classList.remove('asking');
  }

  async function open(given: Contents, fileName: string | null, hints: Hints = {}): Promise<void> {
    const choose = ({ hint, value }: Alternative) => open(given, fileName, { ...hints, [hint]: value });
    let board: Board | undefined;
    try {
      await ready;
      if (typeof given === 'string' && isAssignmentLink(given)) {
        throw new Error('this is an assignment, not a board: open it from My assignments, in Teach');
      }
      const link = typeof given === 'string' && isLink(given) ? await fromLink(given) : null;
      const contents = link?.document ?? given;
      board = new Board(contents, hints);
      const title = board.title ?? fileName ?? 'Your board';
      const source = { typed: fileName === null && !link, link, isDocument: presentationOf(board) !== undefined };
      await onOpen(portableText(board, contents, hints), title, source);
      hasDraft = false;
      dialog.close();
      dropQuestions();
      sayUnderstood(board, choose);
    } catch (error) {
      const { alternatives = [], characters = [], ...place } = error as Refusal;
      if (given !== area.value) display(typeof given === 'string' ? given : '');
      // A legend that does not work stays on show, to be put right.
      if (characters.length > 0 || !hints.legend) {
        legendForm.ask(characters, (legend) => previewOf(given, { ...hints, legend }));
        openWithLegend = () => open(given, fileName, { ...hints, legend: legendForm.legend });
      }
      const pictured = alternatives.map((alternative) => ({
        ...alternative,
        preview: alternative.preview ?? previewOf(given, { ...hints, [alternative.hint]: alternative.value }),
      }));
      complain(messageOf(error), readings.buttons(pictured, choose));
      selectPlace(area, place);
    } finally {
      board?.free();
    }
  }

  async function openFile(file: File, name: string | null = file.name): Promise<void> {
    try {
      await open(await contentsOf(file), name);
    } catch (error) {
      dropQuestions();
      complain(`cannot read ${file.name}: ${messageOf(error)}`);
    }
  }

  find('#open').addEventListener('click', () => {
    if (!hasDraft) display(shown.board);
    dropQuestions();
    complain('');
    area.select();
  });
  area.addEventListener('input', () => {
    hasDraft = true;
    dropQuestions();
  });
  dialog.addEventListener('paste', (event) => {
    const file = event.clipboardData?.files[0];
    // A spreadsheet offers a picture of its cells beside their text.
    if (!file || event.clipboardData?.getData('text/plain')) return;
    event.preventDefault();
    openFile(file, null);
  });
  find('#cancel').addEventListener('click', () => dialog.close());
  find('#choose').addEventListener('click', () => chooser.click());
  find('#open-dialog form').addEventListener('submit', (event) => {
    event.preventDefault();
    if (legendForm.isAsking) openWithLegend();
    else open(area.value, null);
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
  if (more) problem.before(more);
  return { open: (text: string) => open(text, null), understood: find('#understood') };
}

type Refusal = Partial<Pick<MazeError, 'alternatives' | 'characters' | 'line' | 'column'>>;

/** The board that these hints would give, as a document, if it opens and is small enough to draw at once. */
function previewOf(contents: Contents, hints: Hints): string | undefined {
  if (contents instanceof ImageData || contents.length > LONGEST_PREVIEWED) return undefined;
  let board: Board | undefined;
  try {
    board = new Board(contents, hints);
    return board.document();
  } catch {
    return undefined;
  } finally {
    board?.free();
  }
}

/** Selects the character at fault or, if only its line is known, puts the caret there. */
function selectPlace(area: HTMLTextAreaElement, { line, column }: Refusal): void {
  area.focus();
  if (!line) return;
  const lines = area.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  area.setSelectionRange(start + (column ?? 1) - 1, start + (column ?? 0));
}
