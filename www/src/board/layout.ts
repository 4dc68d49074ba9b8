import type { Figure, Painter } from './figure';
import { type Point, type Size, Viewport } from './viewport';

/** Room round each figure, in CSS pixels, for marks that keep their size however small the cells are. */
const MARGIN = 7;

/** Fits figures on a canvas at one scale: side by side or stacked, whichever draws larger. */
export function arrange(figures: Figure[], canvas: Size & Partial<Point>, ratio: number): Viewport[] {
  const across = scaleAlong('width', 'height', figures, canvas);
  const down = scaleAlong('height', 'width', figures, canvas);
  const scale = evenScale(Math.min(Math.max(across, down), ...figures.map((figure) => figure.largestScale)), ratio);
  const [length, position] = across >= down ? (['width', 'x'] as const) : (['height', 'y'] as const);
  const spare = (canvas[length] - scale * sum(figures, length)) / figures.length;

  let next = canvas[position] ?? 0;
  return figures.map(({ bounds }) => {
    const box = { x: 0, y: 0, ...canvas, [position]: next, [length]: bounds[length] * scale + spare };
    next += box[length];
    const centre = { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
    return new Viewport(box, centre, scale, ratio);
  });
}

/** A figure that has no viewport is left out. */
export function paintersOf(figures: Figure[], viewports: Viewport[]): Painter[] {
  return viewports.flatMap((viewport, index) => figures[index]?.painter(viewport) ?? []);
}

function scaleAlong(length: keyof Size, breadth: keyof Size, figures: Figure[], canvas: Size): number {
  return Math.min(
    Math.max(canvas[length] - 2 * MARGIN * figures.length, 1) / sum(figures, length),
    Math.max(canvas[breadth] - 2 * MARGIN, 1) / Math.max(...figures.map(({ bounds }) => bounds[breadth])),
  );
}

/** Makes all cells the same number of device pixels, where that wastes little room. */
function evenScale(scale: number, ratio: number): number {
  return scale * ratio >= 16 ? Math.floor(scale * ratio) / ratio : scale;
}

function sum(figures: Figure[], side: keyof Size): number {
  return figures.reduce((total, { bounds }) => total + bounds[side], 0);
}
