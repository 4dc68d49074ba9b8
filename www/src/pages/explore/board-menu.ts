// The menu of the examples and the user's latest board, and the header's line about the one on show.
import { html } from 'lit-html';
import { options, optionsByTopic } from '../../dom/fields';
import { pageState } from '../../dom/page';
import { showingOf } from '../../state/saving';
import type { Shown } from '../../state/shown';
import { EXAMPLES, EXAMPLES_BY_TOPIC, type Example } from '../shared/examples';
import { ofExample, ofReturn } from './openings';
import { library, open, store } from './player';

const OFFERED = Object.entries(EXAMPLES_BY_TOPIC).flatMap(([topic, examples]) =>
  examples.map(({ title }) => ({ topic, title, value: title })),
);

const [state, update] = pageState({ example: '', latestTitle: '', point: '', isStale: false });
/** The last board on show that was no example. */
let latest: Shown | null = null;

function show(): void {
  const { shown } = store;
  const example = EXAMPLES.find(({ title }) => title === shown.origin.example);
  if (!example) latest = shown;
  const hasPoint = example !== undefined && !library.failure;
  update({
    example: example?.title ?? '',
    latestTitle: latest ? latest.origin.title || 'New maze' : '',
    point: hasPoint ? example.point : statusOf(shown),
    isStale: hasPoint && !makesItsPoint(shown, example),
  });
}

export function followBoard(): void {
  library.addEventListener('save', show);
  store.subscribe(({ action, after }) => {
    if (action.type === 'searched') show();
    else if (after.origin.key === latest?.origin.key) latest = after;
  });
}

function choose({ target }: Event): void {
  const example = EXAMPLES[(target as HTMLSelectElement).selectedIndex];
  if (example) open(ofExample(example));
  else if (latest) open(reopened(store.latest(latest)));
}

/** Unsaved work goes on as itself, so that it is not saved twice once there is room. */
function reopened(shown: Shown): Shown {
  const visit = library.visitOf(shown);
  return visit.unsaved ? shown : ofReturn(visit);
}

function statusOf({ unreadText }: Shown): string {
  if (library.failure) return `Not saved: ${library.failure}`;
  if (!library.holdsShown) return '';
  return unreadText?.trim() ? 'Saved, with text that has a mistake to mend' : 'Saved in this browser';
}

/** An example's point need not be true of any other board or search. */
function makesItsPoint(shown: Shown, example: Example): boolean {
  const [now, meant] = [showingOf(shown), showingOf(ofExample(example))];
  return now.document === meant.document && now.compare === meant.compare;
}

export const point = () =>
  html`<p id="point" class=${library.failure ? 'unsaved' : state.isStale ? 'stale' : ''}>${state.point}</p>`;

export function boardMenu() {
  const own = state.latestTitle ? [{ value: state.latestTitle, title: state.latestTitle }] : [];
  return html`<span slot="controls" class="menu"><select id="examples" aria-label="Example" @change=${choose}>
    ${optionsByTopic(OFFERED, state.example)}${options(own, state.example ? undefined : state.latestTitle)}
  </select></span>`;
}
