import type { ReactiveController, ReactiveElement } from 'lit';
import type { Cell } from '../../core/cell.js';
import type { Visibility } from '../controllers/visibility.js';
import { Brush } from './brush.js';
import { placeCard, unplaceCard } from './card-place.js';
import { layOut, layOutUnmeasured, type LayoutRequest } from './layout.js';
import { Palette, type Colors } from './palette.js';
import { viewportRect, zoomOf } from './zoom.js';

/** The size of a game's canvas, in cells. */
export interface CanvasSize {
  width: number;
  height: number;
  /** Where the board's first cell lies, if there is a margin or a panel before it. */
  left?: number;
  top?: number;
}

export interface SurfaceOptions {
  colors: Colors;
  size(): CanvasSize;
  cellSizePx(): number;
  /** The cells that no card should cover. */
  keepClear(): Cell[];
}

/** What the frame is laid out for: a canvas in cells, and the natural size of a cell. */
type BoardShape = Omit<LayoutRequest, 'screenPx'>;

const MAX_CANVAS_PX = 4096;
/** Nearly 300 dots an inch. */
const PRINT_PIXEL_RATIO = 3;

function differs(one: CanvasSize, other: CanvasSize): boolean {
  return one.width !== other.width || one.height !== other.height;
}

/** The canvas: as large as the layout allows, sharp at any pixel ratio, and in the colours of the theme. */
export class Surface implements ReactiveController {
  readonly palette: Palette;

  #host: ReactiveElement;
  #visibility: Visibility;
  #options: SurfaceOptions;
  #repaint: () => void;
  #size: Required<CanvasSize> = { width: 1, height: 1, left: 0, top: 0 };
  #shape: BoardShape = { width: 1, height: 1, cellPx: 0 };
  #barCount = 0;
  #stale = true;
  #canvas?: HTMLCanvasElement;
  #brush?: Brush;
  #observer?: ResizeObserver;
  #ratioQuery?: MediaQueryList;

  constructor(host: ReactiveElement, visibility: Visibility, options: SurfaceOptions, repaint: () => void) {
    this.#host = host;
    this.#visibility = visibility;
    this.#options = options;
    this.#repaint = repaint;
    this.palette = new Palette(options.colors, () => {
      this.reset();
      visibility.checkCss();
    });
    host.addController(this);
  }

  /** This and the next two exist from the first update on. */
  get canvas(): HTMLCanvasElement {
    return (this.#canvas ??= this.#host.renderRoot.querySelector('canvas') as HTMLCanvasElement);
  }

  get stage(): HTMLElement {
    return this.canvas.parentElement as HTMLElement;
  }

  get frame(): HTMLElement {
    return this.stage.parentElement as HTMLElement;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#ratioQuery?.removeEventListener('change', this.#watchPixelRatio);
    this.#observer = undefined;
  }

  hostUpdated(): void {
    if (!this.#host.isConnected) return;
    if (!this.#observer) this.#watch();
    const size = { left: 0, top: 0, ...this.#options.size() };
    // Behind the menu the frame keeps its shape, or choosing another board would move the menu under the pointer.
    const shape = this.frame.querySelector(':scope > .menu')
      ? this.#shape
      : { width: size.width, height: size.height, cellPx: this.#options.cellSizePx() };
    const resized =
      differs(size, this.#size) || differs(shape, this.#shape) || shape.cellPx !== this.#shape.cellPx;
    this.#size = size;
    this.#shape = shape;
    if (resized) {
      this.reset();
      this.measure();
    } else this.#placeCard();
    // A new bar beside the board changes no size that is observed.
    const barCount = this.frame.childElementCount;
    if (barCount !== this.#barCount && this.frame.matches('.beside')) this.reset();
    this.#barCount = barCount;
  }

  /** The size, the colours or the board may have changed, so the layout and the cached sprites are out of date. */
  reset = (): void => {
    this.#stale = true;
    this.#repaint();
  };

  measure(): void {
    if (this.#stale) this.#fit();
  }

  /** Clears the canvas, and returns a brush whose origin is the board's first cell. There is none while the element has no size. */
  begin(): Brush | undefined {
    this.measure();
    const brush = this.#brush;
    if (!brush) return;
    const { left, top, width, height } = this.#size;
    const { context, scale } = brush;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);
    context.translate(brush.snap(left), brush.snap(top));
    return brush;
  }

  /** Measured each time, because no event reports every scroll, zoom and transform. */
  cellRect(x: number, y: number): DOMRect {
    const rect = viewportRect(this.canvas, this.#visibility.view);
    const { left, top, width, height } = this.#size;
    const [cellWidth, cellHeight] = [rect.width / width, rect.height / height];
    return new DOMRect(
      rect.x + (left + x) * cellWidth,
      rect.y + (top + y) * cellHeight,
      cellWidth,
      cellHeight,
    );
  }

  /** Where a pointer is on the board, in cells with fractions. */
  pointOf({ clientX, clientY }: MouseEvent): Cell {
    const { x, y, width, height } = this.cellRect(0, 0);
    return { x: (clientX - x) / width, y: (clientY - y) / height };
  }

  #watch(): void {
    const visibility = this.#visibility;
    // Measuring waits for the next frame, since resizing inside the callback would raise an error on the page's window.
    this.#observer = new visibility.view.ResizeObserver(this.reset);
    this.#observer.observe(this.stage);
    this.#observer.observe(this.frame.previousElementSibling as Element);
    this.#watchPixelRatio();
    visibility.listen(visibility.view, 'resize', this.reset);
    // After a graphics reset the context has lost its settings, and the sprites their pixels.
    visibility.listen(this.canvas, 'contextrestored', this.reset);
  }

  #watchPixelRatio = (): void => {
    const { view } = this.#visibility;
    this.#ratioQuery?.removeEventListener('change', this.#watchPixelRatio);
    this.#ratioQuery = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    this.#ratioQuery.addEventListener('change', this.#watchPixelRatio);
    this.reset();
  };

  #fit(): void {
    this.#stale = false;
    const { width, height } = this.#size;
    const { canvas, frame } = this;
    const { view } = this.#visibility;
    const host = this.#host;
    const zoom = zoomOf(canvas);
    const wasBeside = frame.matches('.beside');
    const printing = frame.matches('.printed');
    // Unlike `innerHeight`, this stays as it is when a phone's address bar slides away.
    const screenPx = (view.document.scrollingElement ?? view.document.documentElement).clientHeight / zoom;
    unplaceCard(frame);
    const request = { ...this.#shape, screenPx };
    // An element that is hidden on screen cannot be measured, but may still be printed.
    const shapeCellPx =
      frame.offsetWidth || !printing ? layOut(frame, request) : layOutUnmeasured(frame, request);
    const cellPx = shapeCellPx * Math.min(request.width / width, request.height / height);
    // A phone that is turned in mid-game leaves the page scrolled to any place.
    if (wasBeside !== frame.matches('.beside') && host.matches(':focus-within')) {
      host.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    }
    const pixelRatio = Math.max(view.devicePixelRatio, printing ? PRINT_PIXEL_RATIO : 0);
    const scale = Math.min(cellPx * pixelRatio * zoom, MAX_CANVAS_PX / Math.max(width, height));
    this.#brush = undefined;
    if (scale * Math.min(width, height) >= 1) {
      for (const side of ['width', 'height'] as const) {
        const pixels = Math.round(this.#size[side] * scale);
        // Setting even the same size would clear the canvas.
        if (canvas[side] !== pixels) canvas[side] = pixels;
        frame.style.setProperty(`--_canvas-${side}`, `${(pixels * cellPx) / scale}px`);
      }
      frame.style.setProperty('--_cell', `${cellPx}px`);
      this.#brush = new Brush(canvas, scale, this.palette.read());
    }
    this.#placeCard();
  }

  #placeCard(): void {
    placeCard(this.frame, () => this.#options.keepClear().map(({ x, y }) => this.cellRect(x, y)));
  }
}
