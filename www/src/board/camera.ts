import type { Figure } from './layout';
import { clamp, type Point, type Size, type Viewport } from './viewport';

/** How near the first figure is seen, and which part of it. Until it is zoomed, every figure is fitted to the canvas. */
export class Camera {
  #close: { scale: number; centre: Point } | null = null;

  get zoomed(): boolean {
    return this.#close !== null;
  }

  viewport(fitted: Viewport, canvas: Size): Viewport | null {
    const close = this.#close;
    return close && fitted.zoomedTo({ x: 0, y: 0, ...canvas }, close.centre, close.scale);
  }

  fit(): void {
    this.#close = null;
  }

  /** Zooms by `factor`, and brings what is at the pixel `from` to the pixel `to`. */
  move({ bounds, largestScale }: Figure, now: Viewport, fitted: number, canvas: Size, gesture: Gesture): void {
    const scale = Math.min(now.scale * gesture.factor, largestScale);
    if (scale <= fitted) {
      this.fit();
      return;
    }
    const { from, to } = gesture;
    const centreAlong = (axis: keyof Point, side: keyof Size) => {
      const stretch = axis === 'x' ? now.scaleAcross / now.scale : 1;
      // The viewport's own origin is rounded to a pixel, which a slow pan would never get past.
      const held = this.#close
        ? this.#close.centre[axis] + (from[axis] - canvas[side] / 2) / (now.scale * stretch)
        : now.toBoard(from)[axis];
      const inset = Math.min(bounds[side], (canvas[side] * 0.8) / (scale * stretch)) / 2;
      const wanted = held + (canvas[side] / 2 - to[axis]) / (scale * stretch);
      return clamp(wanted, bounds[axis] + inset, bounds[axis] + bounds[side] - inset);
    };
    this.#close = { scale, centre: { x: centreAlong('x', 'width'), y: centreAlong('y', 'height') } };
  }
}

export interface Gesture {
  from: Point;
  to: Point;
  factor: number;
}
