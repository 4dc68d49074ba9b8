import type { Hand } from '../../board/gestures';
import type { Point } from '../../board/viewport';
import type { Draft, GraphTool } from '../../state/draft';
import type { Actions } from './actions';
import type { DrawnNode, Place, Target } from './drawn-graph';
import { Guide } from './guide';
import type { Surface } from './surface';

/** A press that strays no further than this, in CSS pixels, is a tap. */
const TAP_SLIP = 10;

const NODE_CURSORS = {
  draw: 'crosshair',
  move: 'grab',
  erase: 'pointer',
  start: 'pointer',
  goal: 'pointer',
  estimate: 'text',
};

/** What follows from a press. */
interface Gesture {
  drag(pixel: Point): void;
  release(): void;
}

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

/** Drawing a graph by mouse, pen or finger. */
export class GraphPointer implements Hand {
  readonly guide: Guide;
  readonly #host: HTMLElement;
  readonly #surface: Surface;
  readonly #draft: Draft;
  readonly #actions: Actions;
  #gesture: Gesture | null = null;

  constructor(host: HTMLElement, surface: Surface, draft: Draft, actions: Actions) {
    this.#host = host;
    this.#surface = surface;
    this.#draft = draft;
    this.#actions = actions;
    this.guide = new Guide(surface);
  }

  press(pixel: Point, { shiftKey, pointerType }: PointerEvent): boolean {
    const tool = shiftKey ? 'move' : this.#draft.graphTool;
    this.#gesture = this.#gestureFor(tool, pixel, pointerType === 'touch');
    return this.#gesture !== null;
  }

  drag(pixel: Point): void {
    this.#gesture?.drag(pixel);
  }

  release(): void {
    this.#end()?.release();
  }

  cancel(): void {
    this.#end();
    this.#draft.cancel();
  }

  hover(pixel: Point | null): void {
    const tool = this.#draft.graphTool;
    const target = pixel ? this.#targetOf(tool, pixel) : undefined;
    this.guide.show(target);
    const cursor = target?.type === 'node' ? NODE_CURSORS[tool] : 'pointer';
    this.#host.style.cursor = target ? cursor : '';
  }

  #end(): Gesture | null {
    const gesture = this.#gesture;
    this.#gesture = null;
    this.guide.show();
    return gesture;
  }

  /** What a tap with a tool would act on. */
  #targetOf(tool: GraphTool, pixel: Point): Target | undefined {
    const writes = tool === 'draw' || tool === 'estimate';
    const estimated = writes ? this.#surface.estimateAt(pixel) : undefined;
    const takesEdges = tool === 'draw' || tool === 'erase';
    const target = estimated ?? (takesEdges ? this.#surface.targetAt(pixel) : this.#surface.placeAt(pixel));
    return tool === 'draw' || target?.type !== 'free' ? target : undefined;
  }

  #gestureFor(tool: GraphTool, pixel: Point, byTouch: boolean): Gesture | null {
    const target = this.#targetOf(tool, pixel);
    if (!target) return null;
    if (tool === 'draw') return this.#drawing(target, pixel, byTouch);
    if (target.type === 'node' && tool !== 'erase' && tool !== 'estimate') return this.#carrying(target, pixel, tool);
    this.guide.show(target);
    let hasLeft = false;
    return {
      drag: (to) => {
        hasLeft = this.#targetOf(tool, to) !== target;
        this.guide.show(hasLeft ? undefined : target);
      },
      release: () => hasLeft || this.#actions.tap(target),
    };
  }

  /** A tap, or an edge. Out of a node and back again is a loop. It comes to nothing if it is let go off the sheet. */
  #drawing(target: Target, first: Point, byTouch: boolean): Gesture {
    const onEstimate = this.#surface.estimateAt(first) !== undefined;
    const near = target.type === 'edge' ? this.#surface.placeAt(first) : target;
    // A press just outside a node may fall on one of its edges.
    const tail = target.type === 'edge' && near?.type !== 'node' ? undefined : near;
    let head: Place | undefined;
    let [strayed, hasLeft] = [false, false];
    this.guide.show(target);
    return {
      drag: (pixel) => {
        strayed ||= distance(pixel, first) > TAP_SLIP;
        if (!strayed) return;
        const place = this.#surface.placeAt(pixel);
        hasLeft ||= place !== tail;
        const isLoop = hasLeft && place === tail;
        head = tail && place && (isLoop || this.#areApart(tail, place)) ? place : undefined;
        this.guide.show(head, tail);
      },
      release: () => {
        if (tail && head) this.#actions.connect(tail, head, byTouch);
        else if (strayed) return;
        else if (onEstimate && target.type === 'node') this.#actions.estimate(target);
        else this.#actions.tap(target, byTouch);
      },
    };
  }

  #areApart(tail: Place, head: Place): boolean {
    if (tail.type === 'node') return tail !== head;
    const [from, to] = [this.#surface.spotOf(tail), this.#surface.spotOf(head)];
    return distance(from, to) >= from.height;
  }

  /** A stroke that moves a node, or takes the start or a goal from one node to another. */
  #carrying(node: DrawnNode, first: Point, tool: 'move' | 'start' | 'goal'): Gesture {
    const { view } = this.#surface;
    const spot = this.#surface.spotOf(node);
    let strayed = false;
    this.guide.show();
    this.#draft.begin(node, tool === 'move' ? 'wall' : tool);
    return {
      drag: (pixel) => {
        strayed ||= distance(pixel, first) > TAP_SLIP / 2;
        const point = view.toBoard({ x: spot.x + pixel.x - first.x, y: spot.y + pixel.y - first.y });
        const to = tool === 'move' ? point && this.#surface.snap(point) : this.#surface.placeAt(pixel);
        if (strayed && to) this.#draft.extend(to);
      },
      release: () => this.#draft.finish(),
    };
  }
}
