import type { ExerciseOptions } from '../../core';
import { find } from '../../dom/find';
import { choose } from '../shared/controls';
import { BOARD_KINDS, isGenerated } from '../shared/exercises';
import { freshSeed } from '../shared/seeds';
import { askedOn, following, generated } from './recipes';

/** The boards that a question could be on, besides a generated one. Each is a document. */
export interface Boards {
  own?: string;
  /** The question before, and its number. */
  before?: { document: string; number: number };
  /** Whether it begins on the board of the question before. */
  follows: boolean;
}

const SAME = { same: 'The same board' };
const DEALS = {
  generated: { each: 'A board each', ...SAME },
  graph: { ...SAME, labels: 'This graph, with shuffled names', costs: 'This graph, with other costs' },
};

/** The part of the editor that says which board a question is on, and whether each student gets their own. */
export class BoardFields {
  readonly #source = find<HTMLSelectElement>('#source');
  readonly #deal = find<HTMLSelectElement>('#deal');
  readonly #start = find<HTMLInputElement>('#from');
  readonly #goal = find<HTMLInputElement>('#to');
  #boards: Boards = { follows: false };
  #seed = '';
  /** A saved question's sizes, which have no controls. */
  #sizes: ExerciseOptions = {};

  constructor() {
    this.#source.addEventListener('input', () => this.#arrange());
    find('#reseed').addEventListener('click', () => {
      this.#seed = freshSeed();
      this.#deal.dispatchEvent(new Event('input', { bubbles: true }));
    });
  }

  get isOwn(): boolean {
    return this.#source.value === 'own';
  }

  /** The same for the same choices. */
  get state(): unknown[] {
    return [this.#source.value, this.#deal.value, this.#seed, this.#start.value, this.#goal.value];
  }

  set start(label: string) {
    this.#start.value = label;
  }

  /** `settings` are those of the question as it was saved, if it was. */
  begin(boards: Boards, settings: ExerciseOptions): void {
    const { own, before, follows } = boards;
    const { personal, kind = 'maze', vary, nodes, length } = settings;
    const hasOwn = own !== undefined && !isGenerated(settings);
    this.#boards = boards;
    this.#seed = String(follows ? freshSeed() : (personal ?? freshSeed()));
    this.#sizes = { nodes, length };
    this.#source.replaceChildren(
      ...(hasOwn && !follows ? [new Option('This board', 'own')] : []),
      ...BOARD_KINDS.map(({ value, title }) => new Option(`A generated ${title.toLowerCase()}`, value)),
      ...(before ? [new Option(`That of question ${before.number}`, 'before')] : []),
    );
    if (follows) this.#source.value = 'before';
    else choose(this.#source, hasOwn ? 'own' : own ? kind : 'graph');
    const { start = '', goals = [] } = own ? JSON.parse(own).board : {};
    this.#start.value = settings.start ?? start;
    this.#goal.value = [settings.goal ?? goals].flat().join('; ');
    this.#arrange(vary ?? (hasOwn ? 'same' : 'each'));
  }

  /** Only these kinds of generated board suit the question. */
  offerKinds(kinds: string[]): void {
    const made = [...this.#source.options].filter((option) => BOARD_KINDS.some(({ value }) => value === option.value));
    for (const option of made) option.disabled = !kinds.includes(option.value);
    if (this.#source.selectedOptions[0]?.disabled && kinds[0]) this.#source.value = kinds[0];
  }

  /** The document that asks a question on the chosen board. */
  ask(question: ExerciseOptions): string {
    const { own, before } = this.#boards;
    const [source, deal] = [this.#source.value, this.#deal.value];
    if (source === 'before' && before) return following(before.document, question);
    if (source === 'own' && own) {
      const variants = deal === 'same' ? {} : { personal: this.#seed, vary: deal };
      return askedOn(own, { ...question, ...this.#endSettings, ...variants });
    }
    return generated({
      ...question,
      ...this.#sizes,
      kind: source,
      [deal === 'same' ? 'seed' : 'personal']: this.#seed,
    });
  }

  get #endSettings(): ExerciseOptions {
    const goals = this.#goal.value.split(';').flatMap((goal) => goal.trim() || []);
    return { start: this.#start.value.trim() || undefined, goal: goals.length > 0 ? goals : 'none' };
  }

  #arrange(deal = this.#deal.value): void {
    const isMade = !this.isOwn && this.#source.value !== 'before';
    const isOwnGraph = this.isOwn && 'nodes' in JSON.parse(this.#boards.own ?? '').board;
    const deals = isMade ? DEALS.generated : isOwnGraph ? DEALS.graph : SAME;
    this.#deal.replaceChildren(...Object.entries(deals).map(([value, title]) => new Option(title, value)));
    choose(this.#deal, deal);
    find('#dealing').hidden = this.#deal.length < 2;
    find('#reseed').hidden = !isMade;
    find('#ends').hidden = !this.isOwn;
  }
}
