import { type Frame, type Marks, NodeState } from '../../core';
import type { Subject } from '../figure';
import { grown, type Pen, rounded, type Spot } from '../pen';
import { LABEL_SHARE, LEGIBLE_TEXT, SMALLEST_TEXT } from '../sizes';
import { FACT_TAG, paintBadge, paintExamined, paintLabel, paintToken, type Token, tagFont, VALUE_TAG } from '../tokens';
import { type Cells, LABELLED_CELL } from './cells';

/** The least cell size, in CSS pixels, with room for a value beside a label. */
const LABEL_AND_VALUE = 40;
/** The least with room for a name alone. No axes can stand in for letters, so they stay after the tokens have gone. */
const NAMED_CELL = 16;

export function isLive(state: NodeState): boolean {
  return state === NodeState.Waiting || state === NodeState.Current || state === NodeState.CutOff;
}

/** The tokens on a maze, and all that is written in its cells. */
export class NodePainter {
  /** Whether each cell has its name in it. Coordinates are on the axes instead. */
  readonly labelled: boolean;
  /** Whether finished cells have tokens too. Otherwise they are filled flat. */
  readonly hasAllTokens: boolean;
  readonly #subject: Subject;
  readonly #cells: Cells;
  readonly #costs: ArrayLike<number>;
  readonly #labels: string[];
  readonly #labelSize: number;
  /** 0 if there is no room for values. */
  readonly #valueSize: number;

  constructor(subject: Subject, cells: Cells, costs: ArrayLike<number>, pen: Pen) {
    const { axes, wave, widestValue } = subject.appearance;
    const { scale } = cells.viewport;
    this.#subject = subject;
    this.#cells = cells;
    this.#costs = costs;
    this.hasAllTokens = scale >= LABELLED_CELL && wave === null;

    this.#labels = scale >= NAMED_CELL && !axes ? subject.scene.labels(cells.area) : [];
    const widest = this.#labels.reduce((most, label) => Math.max(most, pen.measure(label)), 0);
    const roomy = Math.max(cells.tokenSize * LABEL_SHARE, SMALLEST_TEXT + 2);
    this.#labelSize = Math.min(roomy, (cells.tokenSize * 0.86) / widest);
    this.labelled = widest > 0 && this.#labelSize >= SMALLEST_TEXT;

    const inCell = Math.min(
      Math.max(scale * 0.34, LEGIBLE_TEXT),
      22,
      (scale * 0.8) / pen.measure(bare(widestValue ?? '')),
    );
    const fits = this.labelled ? scale >= LABEL_AND_VALUE : scale >= LABELLED_CELL && inCell >= LEGIBLE_TEXT - 1;
    this.#valueSize = widestValue && fits ? inCell : 0;
  }

  paint(pen: Pen, marks: Marks, { edge, step, ending }: Frame, hidesUnseenLabels: boolean): void {
    const { scene, setup } = this.#subject;
    const values = this.#valueSize > 0 ? scene.values(step, this.#cells.area) : [];
    const onBranch = new Set(ending || !(this.labelled || this.#valueSize > 0) ? [] : scene.branch(step));
    const tagged: [Token, number][] = [];
    marks.state.forEach((state: NodeState, index) => {
      if (state === NodeState.Solid) return;
      const node = this.#cells.nodeOf(index);
      const token = { spot: this.#cells.spot(node), state };
      const seen = state !== NodeState.Unseen;
      // A line would run through a text that had nothing under it.
      if (state === NodeState.Done && !this.hasAllTokens && onBranch.has(node)) {
        pen.fill(
          rounded(grown(token.spot, -token.spot.height * 0.1), token.spot.height),
          `wave-${marks.shade[index] ?? 0}`,
        );
      }
      const isWrittenOn = state === NodeState.Path && (this.labelled || this.#valueSize > 0);
      if (isLive(state) || isWrittenOn || (seen && this.hasAllTokens)) paintToken(pen, token);
      if (this.labelled && (seen || !hidesUnseenLabels))
        paintLabel(pen, token, this.#labels[index] ?? '', this.#labelSize);
      if (node === edge?.to) paintExamined(pen, token, edge.taken);
      if (values[index] || marks.badge[index] || (this.#costs[index] ?? 1) > 1) tagged.push([token, index]);
    });
    // Tags overhang their cells, so they go on last.
    for (const [token, index] of tagged) {
      const [value, cost] = [values[index], this.#costs[index] ?? 1];
      if (value) this.#paintValue(pen, token.spot, bare(value));
      if (cost > 1) this.#paintCost(pen, token, cost);
      paintBadge(pen, token.spot, marks.badge[index] ?? 0, setup, this.labelled || Boolean(value));
    }
  }

  #paintValue(pen: Pen, spot: Spot, value: string): void {
    if (!this.labelled) {
      pen.text(value, spot, this.#valueSize, 'token-text');
      return;
    }
    const font = tagFont(spot);
    const [left, top] = [spot.x - spot.width * 0.62, spot.y - spot.height * 0.45];
    pen.tag(value, { x: left + pen.tagSize(value, font).width / 2, y: top }, font, VALUE_TAG);
  }

  #paintCost(pen: Pen, { spot, state }: Token, cost: number): void {
    if (this.labelled || this.#cells.viewport.scale >= LABELLED_CELL) {
      const reach = spot.height * 0.45;
      pen.tag(`${cost}`, { x: spot.x - reach, y: spot.y + reach }, tagFont(spot), FACT_TAG);
    } else if (state === NodeState.Unseen && spot.height * 0.75 >= SMALLEST_TEXT) {
      pen.text(`${cost}`, spot, spot.height * 0.75, 'text');
    }
  }
}

/** A cell has no room for the "g" of "g 12", and the legend says what the number is. */
function bare(value: string): string {
  return value.slice(value.indexOf(' ') + 1);
}
