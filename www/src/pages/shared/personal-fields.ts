import { type ExerciseOptions, NEWEST_GENERATOR, UNNAMED_GENERATOR } from '../../core';
import { button, make } from '../../dom/make';
import { choose, labelled, menuOf, tick } from './controls';
import { BOARD_KINDS } from './exercises';
import { freshSeed } from './seeds';

/** Where a student's own board comes from. */
interface Source {
  title: string;
  settings: Pick<ExerciseOptions, 'vary' | 'kind'>;
}

const VARIANTS: Source[] = [
  { title: 'This graph, with shuffled names', settings: { vary: 'labels' } },
  { title: 'This graph, with other costs', settings: { vary: 'costs' } },
];
const GENERATED: Source[] = BOARD_KINDS.map(({ value, title }) => ({
  title: `A generated ${title.toLowerCase()}`,
  settings: { kind: value },
}));
/** Offered only for a question that was saved so, whose students must keep their mazes. */
const FIRST_GENERATOR: Source = { title: 'A generated maze, as saved', settings: {} };

const nameOf = ({ vary, kind }: ExerciseOptions) => vary ?? kind ?? '';

/** The part of a question's form that gives each student a board of their own. */
export class PersonalFields {
  readonly element: HTMLElement;
  readonly #isOn = make('input', { type: 'checkbox' });
  readonly #source = make('select');
  readonly #seed = make('input', { class: 'seed-field', inputmode: 'numeric', autocomplete: 'off' });
  readonly #details: HTMLElement;
  #sources: Source[] = [];
  #hasOwnGraph: boolean | undefined;
  /** A saved question's sizes, which have no controls. */
  #sizes: ExerciseOptions = {};
  #saved: ExerciseOptions = {};

  constructor(seed: string) {
    this.#seed.value = seed;
    const reseed = () => {
      this.#seed.value = freshSeed();
      this.#seed.dispatchEvent(new Event('input', { bubbles: true }));
    };
    this.#details = make(
      'div',
      { class: 'line inner', hidden: '' },
      labelled('Each gets', menuOf(this.#source)),
      labelled('Seed', this.#seed),
      button({}, reseed, 'New seed'),
    );
    this.element = make('div', {}, tick(this.#isOn, 'A question each, made from the student’s id'), this.#details);
    this.#isOn.addEventListener('input', () => this.#details.toggleAttribute('hidden', !this.#isOn.checked));
  }

  suit(hasOwnGraph: boolean): void {
    if (hasOwnGraph === this.#hasOwnGraph) return;
    this.#hasOwnGraph = hasOwnGraph;
    this.#offer();
  }

  get settings(): ExerciseOptions {
    if (!this.#isOn.checked) return {};
    const source = this.#sources[this.#source.selectedIndex]?.settings;
    const personal = this.#seed.value.trim();
    // A saved question that is shared again must give its students the boards that they have.
    const isAsSaved = personal === String(this.#saved.personal) && this.#source.value === nameOf(this.#saved);
    const generator = isAsSaved ? (this.#saved.generator ?? UNNAMED_GENERATOR) : NEWEST_GENERATOR;
    return { personal, generator, ...source, ...(!source?.vary && this.#sizes) };
  }

  set settings(settings: ExerciseOptions) {
    const { personal, nodes, length } = settings;
    this.#isOn.checked = personal !== undefined;
    this.#details.hidden = personal === undefined;
    this.#sizes = { nodes, length };
    this.#saved = settings;
    this.#offer(personal !== undefined && nameOf(settings) === '');
    if (personal === undefined) return;
    this.#seed.value = String(personal);
    choose(this.#source, nameOf(settings));
  }

  #offer(hasFirstGenerator = false): void {
    this.#sources = [
      ...(this.#hasOwnGraph ? VARIANTS : []),
      ...GENERATED,
      ...(hasFirstGenerator ? [FIRST_GENERATOR] : []),
    ];
    this.#source.replaceChildren(...this.#sources.map(({ title, settings }) => new Option(title, nameOf(settings))));
  }
}
