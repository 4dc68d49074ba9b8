// What was understood in opening a file, and the buttons that read it another way.
import { html, nothing } from 'lit-html';
import type { Alternative, Board } from '../../core';
import { pageState } from '../../dom/page';
import { asSentence, capitalised } from '../../text/words';
import { type Choose, readingButton } from './reading-choices';

type Understanding = Pick<Board, 'summary' | 'notes' | 'alternatives'>;

const [state, update] = pageState<{ said?: Understanding & { choose: Choose } }>({});
let shown = new AbortController();

function hide(): void {
  shown.abort();
  update({ said: undefined });
}

/** A click elsewhere or an edit puts it away, so that its buttons never replace later work. */
export function sayUnderstood({ summary, notes, alternatives }: Understanding, choose: Choose): void {
  shown.abort();
  shown = new AbortController();
  const first = { signal: shown.signal, capture: true };
  addEventListener('maze-edit', hide, first);
  addEventListener('pointerdown', ({ target }) => (target as Element).closest('#understood') || hide(), first);
  addEventListener('keydown', ({ key }) => key === 'Escape' && hide(), first);
  update({ said: { summary, notes, alternatives, choose } });
}

export function understoodCard() {
  const { summary = '', notes = [], alternatives = [], choose = hide } = state.said ?? {};
  const item = (note: string) => {
    const button = (alternative: Alternative, index: number) =>
      alternative.note === note ? readingButton(alternative, `understood ${index}`, choose) : nothing;
    return html`<li><span>${asSentence(note)}</span>${alternatives.map(button)}</li>`;
  };
  return html`<aside id="understood" ?hidden=${!state.said} aria-label="What was understood" aria-live="polite">
    <b>${capitalised(summary)}</b>
    <button type="button" @click=${hide}>OK</button>
    <ul>${notes.map(item)}</ul>
  </aside>`;
}
