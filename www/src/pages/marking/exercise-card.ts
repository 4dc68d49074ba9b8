import { Assignment, algorithms, type Board, ready } from '../../core';
import { find } from '../../dom/find';
import { make } from '../../dom/make';
import { checkFileSize } from '../../loading/files';
import { withBoard } from '../../loading/with-board';
import { messageOf } from '../../text/errors';
import { withExercise } from '../shared/exercises';
import { fromAssignmentLink, fromLink, isAssignmentLink, isLink } from '../shared/link';

/** Takes the assignment or exercise as a link or a document, and shows enough of it to tell it from last week's. */
export class ExerciseCard {
  /** The document to mark against. */
  document: string | null = null;
  /** Whether it is answered by bare text, where an assignment has hand-ins. */
  isLoneExercise = false;
  readonly #link = find<HTMLInputElement>('#link');
  readonly #file = find<HTMLInputElement>('#exercise');
  readonly #warning = find('#no-exercise');
  readonly #onChange: () => void;
  /** The latest to be given. An earlier one may take longer to read. */
  #awaited: Promise<string> | undefined;
  /** A board that asks no question. It is used only if the user says so. */
  #bareBoard: string | null = null;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#link.addEventListener('input', () => this.#takeLink());
    this.#file.addEventListener('change', () => {
      const file = this.#file.files?.[0];
      this.#link.value = '';
      this.#take(file && textOf(file));
    });
    find('#mark-anyway').addEventListener('click', () => {
      this.document = this.#bareBoard;
      find('#mark-anyway').hidden = true;
      onChange();
    });
    addEventListener('hashchange', () => this.#followAddress());
    this.#followAddress();
  }

  #followAddress(): void {
    if (!isLink(location.href) && !isAssignmentLink(location.href)) return;
    this.#link.value = location.href;
    this.#takeLink();
  }

  #takeLink(): void {
    this.#file.value = '';
    this.#take(this.#link.value.trim() ? documentAt(this.#link.value) : undefined);
  }

  async #take(source: Promise<string> | undefined): Promise<void> {
    this.#awaited = source;
    let found: Found | undefined;
    let refusal = '';
    try {
      const [text] = await Promise.all([source, ready]);
      if (text !== undefined && Assignment.recognise(text)) found = describeAssignment(text);
      else if (text !== undefined) found = withBoard(text, (board) => describe(board, text));
    } catch (error) {
      refusal = `${messageOf(error)}.`;
    }
    if (source !== this.#awaited) return;
    this.document = found && found.is !== 'board' ? found.text : null;
    this.#bareBoard = found?.is === 'board' ? found.text : null;
    this.isLoneExercise = found !== undefined && found.is !== 'assignment';
    this.#warning.hidden = find('#mark-anyway').hidden = this.#bareBoard === null;
    const facts = Object.entries(found?.facts ?? {}).filter(([, value]) => value);
    find('#facts').replaceChildren(...facts.flatMap(([name, value]) => [make('dt', {}, name), make('dd', {}, value)]));
    find('#exercise-refusal').textContent = refusal;
    this.#onChange();
  }
}

interface Found {
  text: string;
  is: 'assignment' | 'exercise' | 'board';
  facts: Record<string, string>;
}

function describeAssignment(text: string): Found {
  const assignment = new Assignment(text);
  const { title, questions } = assignment.outline();
  assignment.free();
  const each = questions.map(({ title, points }, place) => [
    `Question ${place + 1}`,
    `${title} · ${points} ${points === 1 ? 'point' : 'points'}`,
  ]);
  return { text, is: 'assignment', facts: { Title: title, ...Object.fromEntries(each) } };
}

function describe(board: Board, text: string): Found {
  const posed = withExercise(text, {}, (exercise) => exercise.posed());
  const [usual] = algorithms();
  const search = algorithms().find(({ value }) => value === board.options.algorithm) ?? usual;
  const facts = {
    Title: board.title ?? '',
    Search: search?.title ?? '',
    Seed: posed.personal ? String(board.exercise?.personal) : '',
    Question: posed.personal ? 'Each student has their own, made from the seed and their id.' : posed.prompt,
    Rules: posed.conventions.join(' '),
  };
  return { text, is: board.exercise === null ? 'board' : 'exercise', facts };
}

async function textOf(file: File): Promise<string> {
  checkFileSize(file.size);
  return file.text();
}

async function documentAt(address: string): Promise<string> {
  if (isAssignmentLink(address)) return fromAssignmentLink(address);
  if (!isLink(address)) throw new Error('this is not the link of an assignment or an exercise');
  return (await fromLink(address)).document;
}
