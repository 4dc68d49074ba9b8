import { html, nothing, render } from 'lit-html';
import { download } from '../../dom/download';
import { make } from '../../dom/make';
import { messageOf } from '../../text/errors';
import { afterPaint, withAssignment } from '../shared/assignments';

declare const mazetraceStudentPage: object | undefined;

interface State {
  assignment: string | null;
  showsFeedback: boolean;
  isBusy: boolean;
  downloaded: { fileName: string; notes: string[] } | null;
  refusal: string;
}

const NO_OUTCOME = { isBusy: false, downloaded: null, refusal: '' };

/** A script, unlike a fetch, also loads from file://. */
async function studentPage(): Promise<string> {
  if (typeof mazetraceStudentPage === 'undefined') {
    await new Promise((resolve) => {
      const script = make('script', { src: 'student-page.js' });
      document.head.append(Object.assign(script, { onload: resolve, onerror: resolve }));
    });
  }
  if (typeof mazetraceStudentPage !== 'undefined') return JSON.stringify(mazetraceStudentPage);
  throw new Error('student-page.js did not load, so check your connection');
}

/** Downloads the assignment as a SCORM package. */
export class ScormCard {
  readonly element = make('section', { class: 'card exports' });
  #state: State = { assignment: null, showsFeedback: false, ...NO_OUTCOME };

  /** What was said of another assignment goes. */
  show(assignment: string | null): void {
    this.#update(assignment === this.#state.assignment ? {} : { assignment, ...NO_OUTCOME });
  }

  #update(change: Partial<State>): void {
    this.#state = { ...this.#state, ...change };
    render(this.#view(this.#state), this.element);
  }

  async #download(): Promise<void> {
    if (this.#state.isBusy) return;
    this.#update({ ...NO_OUTCOME, isBusy: true });
    try {
      const [page] = await Promise.all([studentPage(), afterPaint()]);
      const { assignment, showsFeedback } = this.#state;
      if (assignment === null) return;
      const exported = withAssignment(assignment, (opened) => opened.scorm(page, showsFeedback));
      const { bytes, fileName, mediaType, notes } = exported;
      exported.free();
      download(new Blob([bytes.slice()], { type: mediaType }), fileName);
      this.#update({ isBusy: false, downloaded: { fileName, notes } });
    } catch (error) {
      this.#update({ isBusy: false, refusal: messageOf(error) });
    }
  }

  #view({ showsFeedback, isBusy, downloaded, refusal }: State) {
    const choose = () => this.#update({ showsFeedback: !showsFeedback, ...NO_OUTCOME });
    const note = (text: string) => html`<li>${text.charAt(0).toUpperCase()}${text.slice(1)}.</li>`;
    return html`
      <h2>Or upload one package</h2>
      <p class="hint">Students answer inside your course, and their marks go straight to its gradebook.</p>
      <div class="buttons">
        <button type="button" @click=${() => this.#download()}>SCORM package</button>
        <label><input type="checkbox" .checked=${showsFeedback} @change=${choose}> Show feedback after handing in</label>
      </div>
      <div class="outcome" role="status">${isBusy ? 'Making the package…' : nothing}${
        downloaded ? html`<p>Downloaded ${downloaded.fileName}</p><ul>${downloaded.notes.map(note)}</ul>` : nothing
      }${refusal ? html`<p class="refusal">${refusal}.</p>` : nothing}</div>
    `;
  }
}
