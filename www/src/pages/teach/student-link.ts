import { setUpCopying } from '../../dom/copying';
import { find } from '../../dom/find';
import { toAssignmentLink } from '../shared/link';

/** The link for students, and the others that lead to the assignment on show. */
export class StudentLink {
  readonly #field = find<HTMLInputElement>('[name=link]');
  readonly #copy = find<HTMLButtonElement>('[value=link]');
  #text: string | null = null;

  constructor(onCopy: () => void) {
    find('#local').hidden = !['', 'localhost', '127.0.0.1'].includes(location.hostname);
    setUpCopying(find('#outputs .card'));
    this.#copy.addEventListener('click', onCopy);
    this.#field.addEventListener('copy', onCopy);
  }

  /** Until the new link is packed there is none, so that the last cannot be copied by mistake. */
  async show(text: string | null): Promise<void> {
    if (text === this.#text) return;
    this.#text = text;
    this.#offer('');
    if (text === null) return;
    const link = await toAssignmentLink(new URL('assignment.html', location.href).href, text);
    if (text === this.#text) this.#offer(link);
  }

  #offer(link: string): void {
    this.#field.value = link;
    this.#copy.disabled = link === '';
    for (const id of ['#mark-tab', '#students-page']) find<HTMLAnchorElement>(id).hash = link && new URL(link).hash;
  }
}
