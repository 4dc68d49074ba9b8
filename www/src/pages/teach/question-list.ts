import { find } from '../../dom/find';
import { messageOf } from '../../text/errors';
import { type DraftQuestion, followersOf, moved, spliced } from './draft';
import { Editor } from './editor';
import type { OpenAssignment } from './open-assignment';
import { type CardActions, QuestionCard } from './question-card';
import { checkSharedBoard, dealsAlike, following, settingsOf } from './recipes';

const USUAL_POINTS = 2;

/** The questions, and all that can be done to them. */
export class QuestionList implements CardActions {
  readonly #open: OpenAssignment;
  readonly #attempt: (change: () => void) => void;
  readonly #editor = new Editor();
  /** A card holds a canvas, so each is used again. */
  readonly #cards: QuestionCard[] = [];

  /** `attempt` makes a change, or shows why it is refused. */
  constructor(open: OpenAssignment, attempt: (change: () => void) => void) {
    this.#open = open;
    this.#attempt = attempt;
  }

  show(): void {
    const questions = this.#open.outline?.questions ?? [];
    for (const card of this.#cards.slice(questions.length)) card.element.remove();
    for (const [index, question] of questions.entries()) {
      const card = this.#cards[index] ?? new QuestionCard(index, this);
      this.#cards[index] = card;
      if (!card.element.isConnected) find('#questions').append(card.element);
      card.show(question, index === questions.length - 1);
    }
  }

  /** At the end: on a board of the lecturer's, or else on a generated one. */
  add(own?: string): void {
    const index = this.#open.draft.questions.length;
    const settings = own ? settingsOf(own) : {};
    this.#editor.open({ ...this.#inserting(index), own, settings, follows: false });
  }

  askMore(leader: number): void {
    const index = leader + 1 + followersOf(this.#open.draft, leader).length;
    const search = JSON.parse(this.#question(leader).document).options;
    this.#editor.open({ ...this.#inserting(index), settings: search ?? {}, follows: true });
  }

  edit(index: number): void {
    const { document: saved } = this.#question(index);
    const follows = this.#open.outline?.questions[index]?.sharesBoard ?? false;
    const onSave = (document: string) => this.#replace(index, document);
    this.#editor.open({ ...this.#place(index), own: saved, saved, settings: settingsOf(saved), follows, onSave });
  }

  move(index: number, by: -1 | 1): void {
    this.#attempt(() => this.#open.change(moved(this.#open.draft, index, index + by)));
    const card = this.#cards[index + by];
    const buttons = by < 0 ? [card?.up, card?.down] : [card?.down, card?.up];
    buttons.find((button) => !button?.disabled)?.focus();
  }

  remove(index: number): void {
    this.#attempt(() => this.#open.change(spliced(this.#open.draft, index, 1), `Question ${index + 1} is removed.`));
    find('#undo').focus();
  }

  setPoints(index: number, points: number): void {
    this.#attempt(() => {
      if (!Number.isFinite(points)) throw new Error(`question ${index + 1}: give its points as a number`);
      this.#open.change(spliced(this.#open.draft, index, 1, { ...this.#question(index), points }));
    });
  }

  #question(index: number): DraftQuestion {
    const question = this.#open.draft.questions[index];
    if (!question) throw new Error(`there is no question ${index + 1}`);
    return question;
  }

  #place(index: number) {
    const before = index > 0 ? { document: this.#question(index - 1).document, number: index } : undefined;
    return { number: index + 1, before };
  }

  #inserting(index: number) {
    const onSave = (document: string) => {
      const longer = spliced(this.#open.draft, index, 0, { points: USUAL_POINTS, document });
      checkSharedBoard(longer, document);
      this.#open.change(longer);
      this.#cards[index]?.element.scrollIntoView({ block: 'nearest' });
    };
    return { ...this.#place(index), onSave };
  }

  /** The questions that share its board go with it to the new one. */
  #replace(index: number, document: string): void {
    const { draft } = this.#open;
    const isMoved = !dealsAlike(document, this.#question(index).document);
    const followers = (isMoved ? followersOf(draft, index) : []).map(({ points, document: own }, place) => {
      try {
        return { points, document: following(document, settingsOf(own)) };
      } catch (error) {
        throw new Error(`question ${index + place + 2} shares its board, and ${messageOf(error)}`);
      }
    });
    const changed = spliced(draft, index, 1 + followers.length, { ...this.#question(index), document }, ...followers);
    checkSharedBoard(changed, document);
    this.#open.change(changed, `Question ${index + 1} is saved.`);
  }
}
