// What the experiments share: fields, a job that starts again when one changes, and its latest report.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { onPress } from '../../dom/directives';
import { labelledMenu, type Option, options, typed } from '../../dom/fields';
import { pageState, redraw } from '../../dom/page';
import { messageOf } from '../../text/errors';
import { grouped } from '../../text/numbers';
import type { InputOf, JobName, ReportOf } from '../../worker/jobs';
import { Runner } from '../../worker/runner';
import { freshSeed } from '../shared/seeds';

interface Plan<Name extends JobName, Fields> {
  name: Name;
  title: string;
  /** The names of the section and of its progress bar, for a screen reader. */
  label: string;
  progressLabel: string;
  fields: Fields;
  /** It may throw. */
  input(fields: Fields): InputOf<Name>;
  trialsIn(report: ReportOf<Name>): number;
}

export interface State<Name extends JobName, Fields> {
  fields: Fields;
  runner?: Runner<Name>;
  /** It stays on show until a new run has its own. */
  latest?: { report: ReportOf<Name>; wanted: number };
  isOutdated?: boolean;
  refusal?: string;
}

export const counts = (...all: number[]) => all.map((count) => ({ value: String(count), title: grouped(count) }));

export function experiment<Name extends JobName, Key extends string>(
  plan: Plan<Name, Record<Key | 'seed' | 'count', string>>,
) {
  type Fields = typeof plan.fields;
  const [state, update] = pageState<State<Name, Fields>>({ fields: plan.fields });

  function run(change: Partial<Record<string, string>> = {}): void {
    state.runner?.cancel();
    const fields = { ...state.fields, ...change };
    update({ fields, refusal: '', isOutdated: true });
    const wanted = Number(fields.count);
    const report = (report: ReportOf<Name>) => update({ latest: { report, wanted }, isOutdated: false });
    const refuse = (error: unknown) => update({ refusal: messageOf(error) });
    try {
      update({
        runner: new Runner({ name: plan.name, input: plan.input(fields) }, { report, change: redraw, refuse }),
      });
      state.runner?.start();
    } catch (error) {
      refuse(error);
    }
  }

  const field = (title: string, name: keyof Fields, { keypad = '', hint = '' } = {}) =>
    html`<label>${title} <input inputmode=${keypad || nothing} title=${hint || nothing} autocomplete="off"
      autocapitalize="off" autocorrect="off" spellcheck="false" .value=${live(state.fields[name])}
      @input=${typed((value) => update({ fields: { ...state.fields, [name]: value } }))} @change=${() => run()}></label>`;

  // A run draws the page many times a second, which must not disturb a menu that is open.
  function menu(title: string, name: keyof Fields, all: Option[]) {
    const offered = guard([state.fields[name]], () => options(all, state.fields[name]));
    return labelledMenu(title, offered, (value) => run({ [name]: value }));
  }

  function section(fields: unknown, results: unknown) {
    const { runner, latest, isOutdated, refusal } = state;
    const status = runner?.state ?? 'ended';
    // The press may take the focus from an edited field, which then begins a run with the seed as it stands.
    const again = () => state.runner === runner && run({ seed: freshSeed() });
    const pause = () => (status === 'stopped' ? state.runner?.start() : state.runner?.stop());
    return html`<section id=${plan.name} aria-label=${plan.label}>
      <div class="fields">
        <h2>${plan.title}</h2>
        ${fields}
        <button type="button" class="primary" ${onPress(() => again)}>Run again</button>
        <button type="button" class="pause" aria-disabled=${status === 'ended'} ${onPress(() => pause)}
          >${status === 'stopped' ? 'Resume' : 'Stop'}</button>
      </div>
      <progress aria-label=${plan.progressLabel} class=${status === 'ended' ? 'stale' : ''} max=${state.fields.count}
        value=${latest && !isOutdated ? plan.trialsIn(latest.report) : 0}></progress>
      <p class="refusal" role="alert">${refusal}</p>
      <div class="results ${isOutdated ? 'outdated' : ''}" aria-busy=${status === 'running'}>${results}</div>
    </section>`;
  }

  return { state, run, field, menu, section };
}
