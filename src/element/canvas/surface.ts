import type { Cell } from '../../core/cell.js';
import type { Presence } from '../controllers/visibility.js';
import { Brush } from './brush.js';
import { placeCard } from './card-place.js';
import { layOut } from './layout.js';
import { Palette, type ColorTable } from './palette.js';
import { viewportRect, zoomOf } from './zoom.js';

/** The size of a game's picture in cells, and where in it the board's first cell lies. */
export interface Picture {
  width: number;
  height: number;
  left: number;
  top: number;
}

const MAX_CANVAS_PX = 4096;
/** Nearly 300 dots an inch. */
const PRINT_PIXEL_RATIO = 3;

/** The canvas: as large as the layout allows, sharp at any pixel ratio, and in the colours of the theme. */
export class Surface {
  readonly palette: Palette;

  #root: ParentNode;
  #presence: Presence;
  #redraw: () => void;
  #picture: Picture = { width: 1, height: 1, left: 0, top: 0 };
  #cellSizePx = 0;
  #canvas?: HTMLCanvasElement;
  #brush?: Brush;
  #keepClear: () => Cell[];
  #bars = 0;
  #stale = true;
  #observer?: ResizeObserver;
  #ratioQuery?: MediaQueryList;

  constructor(
    root: ParentNode,
    presence: Presence,
    colors: ColorTable,
    redraw: () => void,
    keepClear: () => Cell[],
  ) {
    this.#root = root;
    this.#presence = presence;
    this.#redraw = redraw;
    this.#keepClear = keepClear;
    this.palette = new Palette(colors, () => {
      this.discard();
      presence.checkVisibility();
    });
  }

  get canvas(): HTMLCanvasElement {
    return (this.#canvas ??= this.#find('canvas') as HTMLCanvasElement);
  }

  get frame(): HTMLElement {
    return this.canvas.closest('.frame') as HTMLElement;
  }

  /** Follows the size and the pixel ratio, once there is a canvas in a page. */
  watch(): void {
    if (this.#observer || !this.#presence.connected || !this.canvas) return;
    // Measuring waits for the frame: resizing inside the callback would raise an error on the page's window.
    this.#observer = new this.#presence.view.ResizeObserver(this.discard);
    this.#observer.observe(this.#find('.stage'));
    this.#observer.observe(this.#find('.gauge'));
    this.#watchPixelRatio();
    this.#presence.listen(this.#presence.view, 'resize', this.discard);
    // After a graphics reset the context has lost its settings, and the sprites their pixels.
    this.#presence.listen(this.canvas, 'contextrestored', this.discard);
  }

  unwatch(): void {
    this.#observer?.disconnect();
    this.#ratioQuery?.removeEventListener('change', this.#watchPixelRatio);
    this.#observer = undefined;
  }

  /** The size, the colours or the board under the cached sprites may have changed. */
  discard = (): void => {
    this.#stale = true;
    this.#redraw();
  };

  setPicture(picture: Picture, cellSizePx: number): void {
    const { width, height } = this.#picture;
    const changed = width !== picture.width || height !== picture.height || cellSizePx !== this.#cellSizePx;
    // A new bar beside the board changes no size that is observed.
    const bars = this.frame.childElementCount;
    this.#picture = picture;
    this.#cellSizePx = cellSizePx;
    if (changed) {
      this.discard();
      this.measure();
    } else this.#placeCard();
    if (bars !== this.#bars && this.frame.matches('.beside')) this.discard();
    this.#bars = bars;
  }

  measure(): void {
    if (this.#stale) this.#fit();
  }

  /** A brush on the cleared canvas, with the origin at the board's first cell. None while the element has no size. */
  begin(): Brush | undefined {
    this.measure();
    const brush = this.#brush;
    if (!brush) return;
    const { left, top, width, height } = this.#picture;
    const { context, scale } = brush;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);
    context.translate(brush.snap(left), brush.snap(top));
    return brush;
  }

  /** Measured each time, because scrolling, zoom and transforms tell nobody. */
  cellRect(x: number, y: number): DOMRect {
    const rect = viewportRect(this.canvas, this.#presence.view);
    const { left, top, width, height } = this.#picture;
    const [across, down] = [rect.width / width, rect.height / height];
    return new DOMRect(rect.x + (left + x) * across, rect.y + (top + y) * down, across, down);
  }

  /** Where a pointer is on the board, in cells with fractions. */
  pointOf({ clientX, clientY }: MouseEvent): Cell {
    const { x, y, width, height } = this.cellRect(0, 0);
    return { x: (clientX - x) / width, y: (clientY - y) / height };
  }

  #fit(): void {
    this.#stale = false;
    const { width, height } = this.#picture;
    const { canvas, frame } = this;
    const { host, view } = this.#presence;
    const zoom = zoomOf(canvas);
    const wasBeside = frame.matches('.beside');
    // Unlike `innerHeight`, this stays as it is when a phone's address bar slides away.
    const screenPx = (view.document.scrollingElement ?? view.document.documentElement).clientHeight / zoom;
    const cellPx = layOut(frame, {
      width,
      height,
      cellPx: this.#cellSizePx,
      screenPx: host.hasAttribute('cell-size') ? Infinity : screenPx,
    });
    // A phone that is turned in mid-game leaves the page scrolled to any place.
    if (wasBeside !== frame.matches('.beside') && host.matches(':focus-within'))
      host.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    const pixelRatio = Math.max(view.devicePixelRatio, frame.matches('.printed') ? PRINT_PIXEL_RATIO : 0);
    const scale = Math.min(cellPx * pixelRatio * zoom, MAX_CANVAS_PX / Math.max(width, height));
    this.#brush = undefined;
    if (scale * Math.min(width, height) >= 1) {
      for (const side of ['width', 'height'] as const) {
        const pixels = Math.round(this.#picture[side] * scale);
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
    placeCard(this.frame, () => this.#keepClear().map(({ x, y }) => this.cellRect(x, y)));
  }

  #watchPixelRatio = (): void => {
    const { view } = this.#presence;
    this.#ratioQuery?.removeEventListener('change', this.#watchPixelRatio);
    this.#ratioQuery = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    this.#ratioQuery.addEventListener('change', this.#watchPixelRatio);
    this.discard();
  };

  #find(selector: string): HTMLElement {
    return this.#root.querySelector(selector) as HTMLElement;
  }
}
