import { html, render } from 'lit-html';
import type { AuditRow } from '../core';
import { make } from '../dom/make';
import type { Run } from '../state/recording';
import type { Tab } from './tabs';

const HEADINGS = ['node', 'h', 'true cost', 'admissible', 'consistent'];

/** Each node's h beside the true cost from it to a goal. It is the same at every step. */
export class CheckHTab implements Tab {
  readonly name = 'check-h';
  readonly title = 'Check h';
  readonly copies = [];
  readonly element = make('div', { class: 'scroller audit', role: 'group', tabindex: '0', 'aria-label': 'Check of h' });
  /** It is drawn only once the tab is in sight. */
  #due: { summary: string; rows: AuditRow[] } | undefined;

  show({ scene }: Run): boolean {
    this.#due = scene.auditHeuristic();
    return this.#due !== undefined;
  }

  draw(): void {
    if (!this.#due) return;
    const faultsFirst = this.#due.rows.sort((one, other) => Number(isSound(one)) - Number(isSound(other)));
    const contents = html`<p class="verdict">${this.#due.summary}</p>
      <table>
        <thead><tr>${HEADINGS.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${faultsFirst.map(tableRow)}</tbody>
      </table>`;
    render(contents, this.element);
    this.#due = undefined;
  }
}

const isSound = ({ admissible, inconsistency }: AuditRow) => admissible && inconsistency === null;

const verdict = (fault: string | null) =>
  fault === null ? html`<td class="hint">yes</td>` : html`<td class="fault">✗ no: ${fault}</td>`;

const tableRow = (row: AuditRow) => html`<tr class=${isSound(row) ? '' : 'faulty'}>
  <th scope="row">${row.label}</th><td>${row.h}</td><td>${row.trueCost ?? 'no way'}</td>
  ${verdict(row.admissible ? null : `${row.h} > ${row.trueCost}`)}${verdict(row.inconsistency)}
</tr>`;
