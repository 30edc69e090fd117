import type { Cell } from '../../engines/cell.js';
import type { Presence } from '../presence.js';
import { Brush } from './brush.js';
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

/** The canvas: as large as the layout allows, sharp at any pixel ratio, and in the colours of the theme. */
export class Surface {
  readonly palette: Palette;

  #root: ParentNode;
  #presence: Presence;
  #redraw: () => void;
  #picture: Picture = { width: 1, height: 1, left: 0, top: 0 };
  #cellSizePx = 0;
  #brush?: Brush;
  #stale = true;
  #observer?: ResizeObserver;
  #ratioQuery?: MediaQueryList;

  constructor(root: ParentNode, presence: Presence, colors: ColorTable, redraw: () => void) {
    this.#root = root;
    this.#presence = presence;
    this.#redraw = redraw;
    this.palette = new Palette(colors, this.discard);
  }

  get canvas(): HTMLCanvasElement {
    return this.#find('canvas') as HTMLCanvasElement;
  }

  /** Follows the size and the pixel ratio, once there is a canvas in a page. */
  watch(): void {
    if (this.#observer || !this.#presence.connected || !this.canvas) return;
    // Measuring waits for the frame: resizing inside the callback would raise an error on the page's window.
    this.#observer = new this.#presence.view.ResizeObserver(this.discard);
    this.#observer.observe(this.#find('.stage'));
    this.#observer.observe(this.#find('.gauge'));
    this.#watchPixelRatio();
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
    this.#picture = picture;
    this.#cellSizePx = cellSizePx;
    if (!changed) return;
    this.discard();
    this.measure();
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
    const { canvas } = this;
    const { style } = this.#find('.frame');
    const room = getComputedStyle(this.#find('.stage'));
    style.setProperty('--_ratio', `${width}/${height}`);
    style.removeProperty('--_height');
    // The gauge has a height only if the page gave the element one, which then decides its natural width.
    const naturalCellPx = this.#find('.gauge').offsetHeight
      ? parseFloat(room.height) / height
      : this.#cellSizePx;
    const naturalWidthPx = width * naturalCellPx;
    style.setProperty('--_width', `${naturalWidthPx}px`);
    // Where the page leaves the width open, a small board gets a frame that is wide enough for the buttons.
    if (Math.abs(parseFloat(room.width) - naturalWidthPx) < 1) {
      style.setProperty('--_width', `max(${naturalWidthPx}px, var(--_least-width))`);
      style.setProperty('--_height', `${height * naturalCellPx}px`);
    }

    const cellPx = Math.min(parseFloat(room.width) / width, parseFloat(room.height) / height);
    const pixelRatio = this.#presence.view.devicePixelRatio * zoomOf(canvas);
    const scale = Math.min(cellPx * pixelRatio, MAX_CANVAS_PX / Math.max(width, height));
    this.#brush = undefined;
    if (!(scale * Math.min(width, height) >= 1)) return;
    canvas.width = Math.round(width * scale);
    canvas.height = Math.round(height * scale);
    style.setProperty('--_canvas-width', `${(canvas.width * cellPx) / scale}px`);
    style.setProperty('--_canvas-height', `${(canvas.height * cellPx) / scale}px`);
    style.setProperty('--_cell', `${cellPx}px`);
    this.#brush = new Brush(canvas, scale, this.palette.read());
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
