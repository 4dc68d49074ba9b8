import type { Frame } from '../core';
import type { Pen, Spot } from './pen';
import type { Point, Rect, Viewport } from './viewport';

/** One way of picturing a board: as a maze or as a graph. */
export interface Figure {
  /** What it covers, in board units. */
  readonly bounds: Rect;
  /** The scale at which it stops growing, so that a tiny board is not blown up to fill a screen. */
  readonly largestScale: number;
  /** How much wider than the board's own units it is drawn. */
  readonly stretch: number;
  /** Does all the work that stays the same from step to step. */
  painter(viewport: Viewport): Painter;
}

/** A figure at one place and scale. */
export interface Painter {
  /** Whether the nodes are large enough to carry labels. */
  readonly labelled: boolean;
  paint(pen: Pen, frame: Frame): void;
  /** Where a node's token is, if the node is in view. */
  spot(node: number): Spot | null;
  /** Whether a node's whole name can be read. */
  names(node: number): boolean;
  nodeAt(point: Point): number | null;
}
