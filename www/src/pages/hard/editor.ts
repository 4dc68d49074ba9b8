import { find } from '../shared/find';

/** All that the page needs of whatever the walls are redrawn with. */
export interface Editor {
  /** Starts again from this maze. */
  show(board: string): void;
}

/** Edits the maze as text. `onEdit` hears every change, even one that leaves no maze. */
export function textEditor(onEdit: (board: string) => void): Editor {
  const area = find<HTMLTextAreaElement>('#walls');
  area.addEventListener('input', () => onEdit(area.value));
  // Typing replaces, so that the columns stay in line. Selecting the character keeps the browser's undo.
  area.addEventListener('keydown', (event) => {
    const { selectionStart: caret, selectionEnd, value } = area;
    const types = event.key.length === 1 && !event.metaKey && event.ctrlKey === event.altKey;
    if (types && caret === selectionEnd && (value[caret] ?? '\n') !== '\n') area.setSelectionRange(caret, caret + 1);
  });
  return {
    show(board) {
      area.value = board;
    },
  };
}
