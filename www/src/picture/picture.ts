// One step as a picture for a slide or a report. The core lays it out afresh, so it does not depend on the window.
import { Brush, offscreen } from '../board/brush';
import type { ViewMode } from '../board/layout';
import type { Palette } from '../board/palette';
import { type Frame, Picture, type Scene } from '../core';
import { USE_FULL_SCRIPT } from '../loading/start';

export type PictureFormat = 'png' | 'svg';

/** One search at one step. */
export interface Subject {
  scene: Scene;
  mode: ViewMode;
  frame: Frame;
}

/** A PNG's pixels for each CSS pixel. */
const RATIO = 3;

export async function takePicture(subjects: Subject[], palette: Palette, format: PictureFormat): Promise<Blob> {
  if (format !== 'png' && format !== 'svg') throw new Error(`a picture cannot be "${format}": choose png or svg`);
  const picture = new Picture(palette.colours, RATIO, subjects.length > 1);
  try {
    for (const { scene, mode, frame } of subjects)
      picture.add(scene, mode, frame.step, Boolean(frame.ending?.hardness));
    if (format === 'png') return pngOf(picture, palette);
    if (!picture.svg) throw new Error(`for an SVG picture, ${USE_FULL_SCRIPT}`);
    return new Blob([picture.svg(palette.font)], { type: 'image/svg+xml' });
  } finally {
    picture.free();
  }
}

async function pngOf(picture: Picture, { font }: Palette): Promise<Blob> {
  const [width = 0, height = 0] = picture.size();
  const context = offscreen(width * RATIO, height * RATIO);
  context.scale(RATIO, RATIO);
  new Brush(context).paint(picture.shapes(), font);
  const png = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  if (!png) throw new Error('this browser could not make the picture');
  return png;
}
