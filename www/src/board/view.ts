import type { Frame, Scene, Setup } from '../core';
import { diagramFigure } from './diagram';
import type { Figure, Painter } from './figure';
import { gridFigure } from './grid';
import { arrange } from './layout';
import { readPalette, solvedPalette } from './palette';
import { offscreen, Pen } from './pen';
import { paintPointed } from './tokens';
import type { Size } from './viewport';

export type ViewMode = 'maze' | 'graph' | 'both';

interface Shown {
  scene: Scene;
  setup: Setup;
  mode: ViewMode;
  frame?: Frame;
  figures?: Figure[];
  painters?: Painter[];
}

/** The canvas that shows a board and a search on it. It fills its host, which must be a positioned box. */
export class BoardView {
  readonly #context = offscreen(0, 0);
  readonly #canvas = this.#context.canvas;
  readonly #onPoint: (node: number | null) => void;
  readonly #resizes = new ResizeObserver(([entry]) => entry && this.#resize(entry.contentRect));
  readonly #disposal = new AbortController();
  #size: Size = { width: 0, height: 0 };
  #pen: Pen | null = null;
  #shown: Shown | null = null;
  #highlighted: number | null = null;
  #pointed: number | null = null;

  /** `onPoint` hears which node is under the pointer, whenever that changes. */
  constructor(host: HTMLElement, onPoint: (node: number | null) => void) {
    this.#onPoint = onPoint;
    // The palette is read through this element's colour, which a forced-colours mode would replace.
    this.#canvas.style.cssText =
      'position:absolute;inset:0;width:100%;height:100%;forced-color-adjust:none;transition:none';
    host.append(this.#canvas);
    this.#resizes.observe(this.#canvas);
    this.#watchPixelRatio();

    const { signal } = this.#disposal;
    this.#canvas.addEventListener('pointermove', (event) => this.#pointAt(event), { signal });
    this.#canvas.addEventListener('pointerdown', (event) => this.#pointAt(event), { signal });
    this.#canvas.addEventListener('pointerleave', () => this.#point(null), { signal });
    this.#canvas.addEventListener('contextrestored', () => this.refreshColours(), { signal });
    document.fonts.addEventListener('loadingdone', () => this.refreshColours(), { signal });
  }

  /** Takes a scene, which appears at the next `draw`; or another mode for the scene already shown. */
  show(scene: Scene, setup: Setup, mode: ViewMode): void {
    const frame = this.#shown?.scene === scene ? this.#shown.frame : undefined;
    if (!frame) this.#highlighted = this.#pointed = null;
    this.#shown = { scene, setup, mode, frame };
    this.#paint();
  }

  draw(frame: Frame): void {
    if (this.#shown) this.#shown.frame = frame;
    this.#paint();
  }

  highlight(node: number | null): void {
    if (node === this.#highlighted) return;
    this.#highlighted = node;
    this.#paint();
  }

  /** Reads the theme again. */
  refreshColours(): void {
    this.#pen = null;
    if (this.#shown) this.#shown.figures = this.#shown.painters = undefined;
    this.#paint();
  }

  /** Forgets the scene. Call it before the scene is freed. */
  clear(): void {
    this.#shown = null;
    this.#paint();
  }

  dispose(): void {
    this.#shown = null;
    this.#disposal.abort();
    this.#resizes.disconnect();
    this.#canvas.remove();
  }

  #resize({ width, height }: Size): void {
    this.#canvas.width = Math.round(width * devicePixelRatio);
    this.#canvas.height = Math.round(height * devicePixelRatio);
    this.#size = { width, height };
    if (this.#shown) this.#shown.painters = undefined;
    this.#paint();
  }

  /** The ratio changes, though the size may not, on zooming or on moving to another screen. */
  #watchPixelRatio(): void {
    const changed = () => {
      this.#resize(this.#size);
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
      signal: this.#disposal.signal,
    });
  }

  #paint(): void {
    const { width, height } = this.#canvas;
    this.#context.resetTransform();
    this.#context.clearRect(0, 0, width, height);
    const shown = this.#shown;
    if (!shown?.frame || width === 0 || height === 0 || !this.#canvas.isConnected) return;

    this.#context.scale(devicePixelRatio, devicePixelRatio);
    this.#pen ??= new Pen(this.#context, readPalette(this.#canvas));
    shown.figures ??= figuresFor(shown, this.#pen);
    shown.painters ??= arrange(shown.figures, this.#size, devicePixelRatio);
    const pen = shown.frame.ending?.hardness ? new Pen(this.#context, solvedPalette(this.#pen.palette)) : this.#pen;
    for (const painter of shown.painters) painter.paint(pen, shown.frame);

    const node = this.#highlighted ?? this.#pointed;
    if (node === null) return;
    for (const painter of shown.painters) {
      const spot = painter.spot(node);
      if (spot) paintPointed(this.#pen, spot, painter.names(node) ? null : shown.scene.label(node), this.#size);
    }
  }

  #pointAt({ offsetX: x, offsetY: y }: PointerEvent): void {
    const nodes = this.#shown?.painters?.map((painter) => painter.nodeAt({ x, y }));
    this.#point(nodes?.find((node) => node !== null) ?? null);
  }

  #point(node: number | null): void {
    if (node === this.#pointed) return;
    this.#pointed = node;
    const highlighted = this.#highlighted;
    this.#onPoint(node);
    // If the listener answered with a highlight, that has painted already.
    if (this.#highlighted === highlighted) this.#paint();
  }
}

export function figuresFor({ scene, setup, mode }: Shown, pen: Pen): Figure[] {
  const maze = setup.kind !== 'graph' && (mode !== 'graph' || !setup.diagram);
  const graph = setup.diagram && (mode !== 'maze' || setup.kind === 'graph');
  return [...(maze ? [gridFigure(scene, setup, pen)] : []), ...(graph ? [diagramFigure(scene, setup, pen)] : [])];
}
