import type { Point } from '../../board/viewport';
import type { Draft } from '../../state/draft';
import { ARROWS, drawingPad } from '../pad';
import type { Speech } from '../speech';
import type { Actions } from './actions';
import type { Place, Target } from './drawn-graph';
import { Guide } from './guide';
import type { Surface } from './surface';

const HELP = {
  draw: 'Arrows move; a letter finds a node. Space adds a node, or begins an edge. Enter edits. Delete removes. Page Down finds edges.',
  other: 'Arrows move; a letter finds a node. Space uses the tool. Shift and arrows move a node.',
};

/** Drawing a graph by keyboard: a cursor that goes from dot to dot, or from one node or edge to the next. */
export class GraphKeyboard {
  readonly element = drawingPad();
  readonly #surface: Surface;
  readonly #draft: Draft;
  readonly #actions: Actions;
  readonly #speech: Speech;
  readonly #guide: Guide;
  /** In board units, which outlast the names and numbers of nodes. */
  #point: Point | null = null;
  /** The names of the ends of the edge that the cursor has been put on. */
  #edge: [string, string] | null = null;
  /** The name of the node at which an edge has been begun. */
  #tail: string | null = null;

  constructor(surface: Surface, draft: Draft, actions: Actions, speech: Speech) {
    this.#surface = surface;
    this.#draft = draft;
    this.#actions = actions;
    this.#speech = speech;
    this.#guide = new Guide(surface);
    this.element.append(this.#guide.element);
    this.element.addEventListener('focus', () => this.#announce(draft.graphTool === 'draw' ? HELP.draw : HELP.other));
    this.element.addEventListener('keydown', (event) => this.#press(event));
    this.element.addEventListener('blur', () => {
      this.#tail = null;
      speech.say('', '');
    });
  }

  /** Follows a change of the board or the view. */
  show(): void {
    if (this.element.matches(':focus')) this.#guide.show(this.#target, this.#tailNode);
  }

  get #tailNode() {
    return this.#tail === null ? undefined : this.#surface.graph.node(this.#tail);
  }

  /** The first node, until the cursor has been moved, and whenever it has been left off the sheet. */
  get #place(): Place {
    const { nodes } = this.#surface.graph;
    const point = this.#point;
    const exact = nodes.find(({ x, y }) => x === point?.x && y === point.y);
    return exact ?? (point && this.#surface.placeOn(point)) ?? (nodes[0] as Place);
  }

  get #target(): Target {
    return (this.#edge && this.#surface.graph.edge(...this.#edge)) ?? this.#place;
  }

  #press(event: KeyboardEvent): void {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : this.#actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
    this.#announce(this.#tail === null ? '' : `Edge from ${this.#tail}: go to its other end, and press Space.`);
  }

  #actionFor({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const way = ARROWS[key];
    if (way) return () => (shiftKey ? this.#moveNode(way) : this.#moveCursor(way));
    if (key === ' ' || key === 'Enter') return () => this.#use(key === ' ');
    if (key === 'Delete' || key === 'Backspace') return () => this.#remove();
    if (key === 'PageDown' || key === 'PageUp') return () => this.#turn(key === 'PageDown' ? 1 : -1);
    if (key === 'Escape' && this.#tail !== null) return () => this.#takeTail();
    return [...key].length === 1 ? () => this.#find(key) : undefined;
  }

  #use(beginsEdge: boolean): void {
    const [target, tail] = [this.#target, this.#takeTail()];
    if (tail && target.type !== 'edge') {
      if (beginsEdge || target !== tail) this.#actions.connect(tail, target);
    } else if (beginsEdge && target.type === 'node' && this.#draft.graphTool === 'draw') {
      this.#tail = target.name;
    } else {
      // A new name may change which node is the first.
      if (target.type === 'node') this.#goTo(target);
      this.#actions.tap(target);
    }
  }

  #takeTail() {
    const tail = this.#tailNode;
    this.#tail = null;
    return tail;
  }

  #remove(): void {
    this.#takeTail();
    this.#actions.remove(this.#target);
  }

  #stepFrom({ x, y }: Point, way: Point): Point {
    const { step } = this.#surface;
    return this.#surface.snap({ x: x + way.x * step, y: y + way.y * step });
  }

  #moveCursor(way: Point): void {
    const from = this.#place;
    let point: Point = from;
    // A long name may cover several dots.
    do {
      point = this.#stepFrom(point, way);
      this.#surface.view.reveal(point);
    } while (this.#surface.placeOn(point) === from);
    if (this.#surface.placeOn(point)) this.#point = point;
    this.#edge = null;
  }

  #moveNode(way: Point): void {
    const node = this.#target;
    if (node.type !== 'node') return;
    this.#point = this.#stepFrom(node, way);
    this.#actions.move(node, this.#point);
  }

  /** Goes through the nodes in order, with each one's edges after it. */
  #turn(by: number): void {
    const { nodes, edges } = this.#surface.graph;
    const owner = (stop: Target) => (stop.type === 'edge' ? stop.from.number : stop.type === 'node' ? stop.number : 0);
    const stops: Target[] = [...nodes, ...(this.#tail === null ? edges : [])].sort((a, b) => owner(a) - owner(b));
    this.#goTo(stops.at((stops.indexOf(this.#target) + by) % stops.length));
  }

  /** Goes to the next node whose name begins with a letter. */
  #find(letter: string): void {
    const { nodes } = this.#surface.graph;
    const named: Target[] = nodes.filter(({ name }) => name.toLowerCase().startsWith(letter.toLowerCase()));
    this.#goTo(named[named.indexOf(this.#target) + 1] ?? named[0]);
  }

  #goTo(target?: Target): void {
    if (!target) return;
    this.#edge = target.type === 'edge' ? [target.from.name, target.to.name] : null;
    this.#point = target.type === 'edge' ? target.from : target;
    this.#surface.view.reveal(this.#point);
  }

  #announce(help: string): void {
    this.show();
    this.#speech.say(help, this.#surface.graph.describe(this.#target));
  }
}
