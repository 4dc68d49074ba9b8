// My assignments: those that this browser keeps, and opening one from a file or a link.

import { html, nothing } from 'lit-html';
import { fileButton, typed } from '../../dom/fields';
import { checkFileSize } from '../../loading/files';
import { messageOf } from '../../text/errors';
import { counted } from '../shared/assignments';
import { WHEN } from '../shared/here';
import { fromAssignmentLink, isAssignmentLink } from '../shared/link';
import { deleteAssignment, type Listed, listAssignments } from '../shared/shelf';
import { dialog } from './parts';
import { mayLeave, type State, show, state, update } from './state';
import { fromEntry, fromFile, fromStudentsLink, type Work } from './work';

export interface Listing {
  readonly entries: Listed[];
  /** For each id that has been deleted, a way to put it back. */
  readonly deleted: Readonly<Record<string, (() => void) | undefined>>;
  /** The id of an entry that students have, which the lecturer has been warned not to delete. */
  readonly warned?: string;
  readonly refusal?: string;
}

const change = (next: Partial<Listing>) => update({ listing: state.listing && { ...state.listing, ...next } });
const close = () => update({ listing: undefined });
export const openList = () => update({ listing: { entries: listAssignments(), deleted: {} } });

async function open(what: string, opening: () => Work | Promise<Work>): Promise<void> {
  try {
    if (!mayLeave()) return;
    show(await opening());
    close();
  } catch (error) {
    change({ refusal: `Cannot open ${what}: ${messageOf(error)}.` });
  }
}

function openLink(link: string): void {
  if (link.trim() === '') return;
  open('that link', async () => {
    if (!isAssignmentLink(link)) throw new Error('it holds no assignment');
    return fromStudentsLink(await fromAssignmentLink(link));
  });
}

function openFile(file: File): void {
  open(file.name, async () => {
    checkFileSize(file.size);
    return fromFile(await file.text());
  });
}

function row({ id, title, questions, changed, given, copied }: Listed, { deleted, warned }: Listing, work: Work) {
  const [name, restore] = [title.trim() || 'Untitled', deleted[id]];
  const students = `Students ${copied ? 'have' : 'may have'} ${given === 'this' ? 'this' : 'an earlier'} version`;

  function press(): void {
    restore?.();
    if (given && !restore && warned !== id) change({ warned: id });
    else change({ warned: undefined, deleted: { ...deleted, [id]: restore ? undefined : deleteAssignment(id) } });
  }

  const action = restore ? 'Undo' : warned === id ? 'Delete anyway' : 'Delete';
  // The second half of a double click has not read the warning.
  const deleter = html`<button type="button" @click=${({ detail }: MouseEvent) => detail > 1 || press()}>${action}</button>`;
  const warning = html`<p class="finding weak">
    ${students}. Unless you have its file, deleting it loses its keys, and any points that are not in their link.
  </p>`;
  return html`<li>
    <div>
      <button type="button" class="link" dir="auto" ?disabled=${restore !== undefined}
        @click=${() => open(name, () => fromEntry(id))}>${name}</button>
      <p class="hint" ?hidden=${!changed}>${counted(questions, 'question')}, ${WHEN.format(changed)}</p>
      <p class="given" ?hidden=${!given}>${students}${copied ? `, since ${WHEN.format(copied)}` : ''}</p>
    </div>
    ${id === work.place?.id ? html`<span class="hint">On show</span>` : deleter}
    <div class="news" role="alert">${warned === id ? warning : nothing}</div>
  </li>`;
}

function contents(listing: Listing, work: Work) {
  return html`<form @submit=${(event: Event) => event.preventDefault()}>
    <h2 id="list-title">My assignments</h2>
    <p class="hint">This browser keeps them, and a browser can be cleared. Download any that you will need again.</p>
    <ul id="saved" ?hidden=${listing.entries.length === 0}>${listing.entries.map((each) => row(each, listing, work))}</ul>
    <label for="pasted">Or open one from its link, or from a file.</label>
    <input id="pasted" placeholder="Paste the link" autocomplete="off" @input=${typed(openLink)}>
    <p class="refusal" role="alert" ?hidden=${!listing.refusal}>${listing.refusal}</p>
    <div class="actions">
      ${fileButton('assignment-file', 'Open a file…', openFile, '.json,application/json')}
      <button type="button" class="last" @click=${close}>Close</button>
    </div>
  </form>`;
}

export const listDialog = ({ listing, work }: State) => dialog('list', listing && contents(listing, work), close);
