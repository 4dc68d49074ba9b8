import { download } from '../../dom/download';
import { find } from '../../dom/find';
import { make } from '../../dom/make';
import type { MazeTrace } from '../../player/element';
import { documentOf } from '../../state/saving';
import type { Store } from '../../state/store';
import { messageOf } from '../../text/errors';
import { fileName } from '../shared/documents';

declare const mazetracePaper: typeof import('./paper-script') | undefined;

async function paperScript(): Promise<typeof import('./paper-script')> {
  if (typeof mazetracePaper === 'undefined') {
    await new Promise((resolve) => {
      document.head.append(Object.assign(make('script', { src: 'paper.js' }), { onload: resolve, onerror: resolve }));
    });
  }
  if (typeof mazetracePaper === 'undefined') throw new Error('paper.js did not load, so check your connection');
  return mazetracePaper;
}

/** Share's downloads of every turn, and of a step for LaTeX. In a comparison, they are of the first search. */
export function setUpPaper(player: MazeTrace, store: Store, problem: HTMLElement): void {
  const endings = { handout: () => 'handout.html', pictures: () => 'turns.zip', tikz: () => `step-${player.step}.tex` };
  for (const [form, ending] of Object.entries(endings)) {
    const button = find(`#paper button[value=${form}]`);
    button.addEventListener('click', async () => {
      if (button.hasAttribute('aria-busy')) return;
      const [saved, step] = [documentOf(store.shown), player.step];
      const name = `${fileName(store.shown.origin.title)}-${ending()}`;
      problem.textContent = '';
      button.setAttribute('aria-busy', 'true');
      try {
        const { bytes, dropped } = await (await paperScript()).make(saved, form, step);
        download(bytes, name);
        problem.textContent = dropped.map((what) => `The picture has ${what}.`).join(' ');
      } catch (error) {
        problem.textContent = `Cannot make the file: ${messageOf(error)}.`;
      } finally {
        button.removeAttribute('aria-busy');
      }
    });
  }
}
