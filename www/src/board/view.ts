import { Figures, type Frame, type Scene, type Setup } from '../core';
import { printing } from '../dom/printing';
import { Brush, offscreen } from './brush';
import { Camera, type Gesture } from './camera';
import { arrange, eachOf, type Figure, numbersOf, place, spotOf, type ViewMode } from './layout';
import { type Palette, readPalette } from './palette';
import { clamp, type Point, type Size, type Spot, type Viewport } from './viewport';

export type { ViewMode };

/** A board with a longer side, or a graph with more nodes, is worth zooming. */
const SMALL = { side: 12, nodes: 16 };

/** A board's width over its height. */
const USUAL_SHAPE = 1.25;
const TALLEST_ASKED = 640;

/** For a board that is printed though it has no place on the screen, as on a deck's later slides. */
const PRINTED: Size = { width: 480, height: 400 };

interface Shown {
  scene: Scene;
  setup: Setup;
  mode: ViewMode;
  frame?: Frame;
  figures?: Figures;
  each?: Figure[];
  /** Where the figures are when they are not zoomed. */
  fitted?: Viewport[];
  /** What lies under every step, or null for nothing. It is there once the figures have their places. */
  backdrop?: HTMLCanvasElement | null;
}

/**
 * The canvas that shows a board and a search on it. It fills its host, which must be a positioned box.
 * It fires `view` when the board may have moved on it.
 */
export class BoardView extends EventTarget {
  readonly #context = offscreen(0, 0);
  readonly #canvas = this.#context.canvas;
  readonly #brush = new Brush(this.#context);
  readonly #onPoint: (node: number | null) => void;
  readonly #resizes = new ResizeObserver(([entry]) => entry && this.#resize(entry.contentRect));
  readonly #disposal = new AbortController();
  readonly #camera = new Camera();
  #viewports: Viewport[] = [];
  #held = false;
  #adapt: ((figure: Figure) => Figure) | null = null;
  #editing = false;
  /** The zoom is kept for as long as boards have this shape. */
  #shape = '';
  #size: Size = { width: 0, height: 0 };
  #palette: Palette | null = null;
  #shown: Shown | null = null;
  #highlighted: number | null = null;
  #pointed: number | null = null;

  /** `onPoint` hears which node is under the pointer, whenever that changes. */
  constructor(host: HTMLElement, onPoint: (node: number | null) => void) {
    super();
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
    document.fonts.addEventListener('loadingdone', () => this.#paint(), { signal });
  }

  /** Takes a scene, which appears at the next `draw`; or another mode for the scene already shown. */
  show(scene: Scene, setup: Setup, mode: ViewMode): void {
    const frame = this.#shown?.scene === scene ? this.#shown.frame : undefined;
    if (!frame) this.#highlighted = this.#pointed = null;
    this.#shown?.figures?.free();
    this.#shown = { scene, setup, mode, frame };
    const shape = `${setup.rows} ${setup.cols} ${this.large} ${mode === 'graph'}`;
    if (shape !== this.#shape) this.#camera.fit();
    this.#shape = shape;
    this.#paint();
  }

  draw(frame: Frame): void {
    const endingMoves = !frame.ending !== !this.#shown?.frame?.ending;
    if (this.#shown) this.#shown.frame = frame;
    // An ending may take room from the canvas, which is then painted as it is resized, before anyone sees it.
    if (!endingMoves || Math.abs(this.#canvas.clientHeight - this.#size.height) < 1) this.#paint();
  }

  highlight(node: number | null): void {
    if (node === this.#highlighted) return;
    this.#highlighted = node;
    this.#paint();
  }

  get large(): boolean {
    const { kind, rows = 0, cols = 0, nodes = 0 } = this.#shown?.setup ?? {};
    return kind === 'graph' ? nodes > SMALL.nodes : Math.max(rows, cols) > SMALL.side;
  }

  get zoomed(): boolean {
    return this.#camera.zoomed;
  }

  /** That of the first figure, which is the one that is zoomed and drawn on. */
  get viewport(): Viewport | undefined {
    return this.#viewports[0];
  }

  /** Whether a pixel belongs to the first figure. */
  holds({ x, y }: Point): boolean {
    const box = this.viewport?.box;
    return box !== undefined && x <= box.x + box.width && y <= box.y + box.height;
  }

  /** For asking where edges and notes are. */
  get figures(): Figures | undefined {
    return this.#shown?.figures;
  }

  toBoard(pixel: Point): Point | null {
    return this.viewport?.toBoard(pixel) ?? null;
  }

  toPixels(point: Point): Point | null {
    return this.viewport?.toPixels(point) ?? null;
  }

  nodeAt({ x, y }: Point): number | null {
    return this.figures?.nodeAt(x, y) ?? null;
  }

  spot(node: number): Spot | undefined {
    return spotOf(this.figures?.spot(node));
  }

  isEnd(node: number): boolean {
    const setup = this.#shown?.setup;
    return setup !== undefined && (setup.start === node || setup.goals.includes(node));
  }

  /** While it is edited, a maze shows its border at full size. */
  set editing(editing: boolean) {
    if (editing === this.#editing) return;
    this.#editing = editing;
    this.#refigure();
  }

  /** Lets an editor change how a graph is fitted. */
  adapt(adapt: ((figure: Figure) => Figure) | null): void {
    this.#adapt = adapt;
    this.#refigure();
  }

  /** While the view is held, figures keep their place and scale however the board changes. */
  hold(held: boolean): void {
    this.#held = held;
    if (!held) this.#rearrange();
  }

  move(gesture: Gesture): void {
    const figure = this.#shown?.each?.[0];
    const fitted = this.#shown?.fitted?.[0];
    if (!figure || !fitted || !this.viewport) return;
    this.#camera.move(figure, this.viewport, fitted.scale, this.#size, gesture);
    this.#rearrange();
  }

  zoom(factor: number): void {
    const { x = 0, y = 0, width = 0, height = 0 } = this.viewport?.box ?? {};
    const to = { x: this.#size.width / 2, y: this.#size.height / 2 };
    this.move({ from: { x: x + width / 2, y: y + height / 2 }, to, factor });
  }

  fit(): void {
    this.#camera.fit();
    this.#rearrange();
  }

  /** Pans just enough to show a point of the board, and one unit round it. */
  reveal(point: Point): void {
    if (!this.zoomed || !this.viewport) return;
    const { scale } = this.viewport;
    const { width, height } = this.#size;
    const from = this.viewport.toPixels(point);
    const to = { x: clamp(from.x, scale, width - scale), y: clamp(from.y, scale, height - scale) };
    if (to.x !== from.x || to.y !== from.y) this.move({ from, to, factor: 1 });
  }

  /** Reads the theme again. */
  refreshColours(): void {
    this.#palette = null;
    this.#refigure();
  }

  /** Lets go of the scene. */
  clear(): void {
    this.#shown?.figures?.free();
    this.#shown = null;
    this.#paint();
  }

  dispose(): void {
    this.#shown?.figures?.free();
    this.#shown = null;
    this.#disposal.abort();
    this.#resizes.disconnect();
    this.#canvas.remove();
  }

  /** A crowded graph, or a search tree, asks its host for more height. */
  #measure(figures: Figures, { kind }: Setup): Figure[] {
    const each = eachOf(figures);
    if (each[0] && this.#adapt && kind === 'graph') each[0] = this.#adapt(each[0]);
    const area = Math.max(...each.map(({ areaNeeded }) => areaNeeded)) * each.length;
    const height = Math.min(Math.sqrt(area / USUAL_SHAPE), TALLEST_ASKED);
    if (!this.#held) this.#canvas.parentElement?.style.setProperty('--board-needs', `${Math.round(height)}px`);
    return each;
  }

  #refigure(): void {
    this.#shown?.figures?.free();
    if (this.#shown) this.#shown.figures = this.#shown.each = this.#shown.fitted = undefined;
    this.#rearrange();
  }

  #resize({ width, height }: Size): void {
    this.#canvas.width = Math.round(width * devicePixelRatio);
    this.#canvas.height = Math.round(height * devicePixelRatio);
    this.#size = { width, height };
    if (this.#shown) this.#shown.fitted = undefined;
    this.#rearrange();
  }

  #rearrange(): void {
    if (this.#shown) this.#shown.backdrop = undefined;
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
    if (printing && this.#size.width === 0) {
      const { clientWidth, clientHeight } = this.#canvas;
      this.#resize(clientWidth > 0 ? { width: clientWidth, height: clientHeight } : PRINTED);
      return;
    }
    const { width, height } = this.#canvas;
    this.#context.resetTransform();
    this.#context.clearRect(0, 0, width, height);
    const shown = this.#shown;
    if (!shown || !this.#canvas.isConnected) return;
    this.#palette ??= readPalette(this.#canvas);
    shown.figures ??= new Figures(shown.scene, shown.mode, this.#editing);
    shown.each ??= this.#measure(shown.figures, shown.setup);
    const { figures, frame } = shown;
    if (!frame || width === 0 || height === 0) return;

    const canvas = { x: 0, y: 0, ...this.#size };
    const isMoved = shown.backdrop === undefined;
    if (isMoved && !this.#held) {
      shown.fitted ??= arrange(figures, shown.each, canvas, devicePixelRatio);
      const close = shown.fitted[0] && this.#camera.viewport(shown.fitted[0], this.#size);
      this.#viewports = close ? [close] : shown.fitted;
    }
    if (isMoved) {
      place(figures, this.#viewports);
      shown.backdrop = this.#backdropOf(figures, this.#palette);
    }
    if (shown.backdrop) this.#context.drawImage(shown.backdrop, 0, 0);
    this.#context.scale(devicePixelRatio, devicePixelRatio);
    const [hardness, pointed] = [Boolean(frame.ending?.hardness), this.#highlighted ?? this.#pointed];
    const { colours, font } = this.#palette;
    this.#brush.paint(figures.shapes(frame.step, hardness, pointed, numbersOf(canvas), colours), font);
    if (isMoved) this.dispatchEvent(new Event('view'));
  }

  #backdropOf(figures: Figures, { colours, font }: Palette): HTMLCanvasElement | null {
    const shapes = figures.backdrop(colours);
    if (shapes[0].length === 0) return null;
    const context = offscreen(this.#canvas.width, this.#canvas.height);
    context.scale(devicePixelRatio, devicePixelRatio);
    new Brush(context).paint(shapes, font);
    return context.canvas;
  }

  #pointAt({ offsetX: x, offsetY: y }: PointerEvent): void {
    this.#point(this.nodeAt({ x, y }));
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
