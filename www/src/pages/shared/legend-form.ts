// Asks what each character of a grid means, and shows the maze as soon as they all have a meaning.
import { html, nothing } from 'lit-html';
import type { Character } from '../../core';
import { menu, options } from '../../dom/fields';
import { grouped } from '../../text/numbers';
import { thumbnail } from './reading-choices';

const MEANINGS = [
  { value: 'wall', title: 'Wall' },
  { value: 'floor', title: 'Floor' },
  { value: 'start', title: 'Start' },
  { value: 'goal', title: 'Goal' },
];
/** A text with more kinds of character is no grid, and nobody would go through them. */
const MOST_CHARACTERS = 24;
/** The `legend` hint cannot hold these as they are. */
const NAMES: Record<string, string> = { ' ': 'space', ',': 'comma' };

export interface Legend {
  readonly rows: (Character & { chosen: string })[];
  /** Gives the board that a hint would open, as a document, or else nothing. */
  previewOf(hint: string): string | undefined;
  open(hint: string): void;
  readonly preview?: string;
}

/** Nothing if there is nothing to ask. */
export function legendFor(characters: Character[], uses: Pick<Legend, 'previewOf' | 'open'>): Legend | undefined {
  if (characters.length === 0 || characters.length > MOST_CHARACTERS) return undefined;
  return { ...uses, rows: characters.map((each) => ({ ...each, chosen: each.meaning ?? '' })) };
}

/** As the core takes it. A cost keeps its usual meaning by being left out. */
export function hintOf({ rows }: Pick<Legend, 'rows'>): string {
  const named = rows.filter(({ chosen }) => MEANINGS.some(({ value }) => value === chosen));
  return named.map(({ character, chosen }) => `${chosen}=${NAMES[character] ?? character}`).join(',');
}

export function legendForm(legend: Legend, change: (legend: Legend) => void) {
  function row({ character, count, meaning, chosen }: Legend['rows'][number]) {
    function choose(chosen: string): void {
      const rows = legend.rows.map((each) => (each.character === character ? { ...each, chosen } : each));
      const isComplete = rows.every(({ chosen }) => chosen);
      change({ ...legend, rows, preview: isComplete ? legend.previewOf(hintOf({ rows })) : undefined });
    }
    const first = meaning === 'cost' ? [{ value: meaning, title: 'Cost' }] : [];
    const offered = [...(meaning ? first : [{ value: '', title: 'Choose…' }]), ...MEANINGS];
    return html`<li>
      <kbd>${character === ' ' ? '␣' : character}</kbd>
      ${menu(options(offered, chosen), choose, { label: `Meaning of ${NAMES[character] ?? character}`, required: true })}
      <small>× ${grouped(count)}</small>
    </li>`;
  }
  return html`<fieldset id="legend">
    <legend>Say what each character means, then press Open.</legend>
    <ul>${legend.rows.map(row)}</ul>
    ${legend.preview ? thumbnail('legend', legend.preview) : nothing}
  </fieldset>`;
}
