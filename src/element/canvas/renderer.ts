import type { Cell } from '../../core/cell.js';
import type { Presence } from '../controllers/visibility.js';
import type { Brush } from './brush.js';
import { Effects } from './effects.js';
import { FrameLoop } from './frame-loop.js';
import type { ColorTable } from './palette.js';
import { Surface, type Picture } from './surface.js';

/** What a game draws. It only reads. */
export interface Painter {
  picture(): Picture;
  /** Says whether the picture is in motion. */
  paint(brush: Brush): boolean | void;
  /** The cells that no card should cover. */
  keepClear?(): Cell[];
}

interface Needs {
  root: ParentNode;
  presence: Presence;
  colors: ColorTable;
  view: Painter;
  /** All that happens in a frame before painting. It says how long the next may wait. */
  frame(): number;
}

/** The picture: its canvas, its effects, and the frames in which it is painted. */
export class Stage {
  readonly surface: Surface;
  readonly effects = new Effects();

  #needs: Needs;
  #loop = new FrameLoop(() => this.#frame());
  /** When the picture next changes, on the page's clock. */
  #repaintAtMs = 0;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.surface = new Surface(
      needs.root,
      needs.presence,
      needs.colors,
      this.invalidate,
      () => needs.view.keepClear?.() ?? [],
    );
  }

  /** The picture is out of date. */
  invalidate = (): void => {
    this.#repaintAtMs = 0;
    this.#loop.request();
  };

  /** The picture has nothing to do with the one before. */
  cut(): void {
    this.effects.clear();
    this.surface.discard();
  }

  /** Something may be due sooner than the last frame said. */
  reschedule(): void {
    this.#loop.reschedule();
  }

  connect(): void {
    const { presence } = this.#needs;
    this.#loop.runIn(presence.view);
    this.surface.watch();
    for (const type of ['beforeprint', 'afterprint']) presence.listen(presence.view, type, this.#print);
  }

  disconnect(): void {
    this.#loop.runIn(null);
    this.surface.unwatch();
  }

  /** Gives the canvas the size that the picture has now. */
  fit(cellSizePx: number): void {
    this.surface.watch();
    this.surface.setPicture(this.#needs.view.picture(), cellSizePx);
  }

  /** Paper gets a light, sharp picture. It is painted at once, since no frame runs before a page is printed. */
  #print = ({ type }: Event): void => {
    const { surface } = this;
    if (!surface.canvas) return;
    surface.frame.classList.toggle('printed', type === 'beforeprint');
    surface.discard();
    this.#paint();
  };

  #paint(): void {
    const brush = this.surface.begin();
    const stillMs = brush
      ? Math.min(this.#needs.view.paint(brush) ? 0 : Infinity, this.effects.paint(brush))
      : Infinity;
    this.#repaintAtMs = performance.now() + stillMs;
  }

  #frame(): number {
    const { presence, frame } = this.#needs;
    if (!this.surface.canvas) return Infinity;
    const waitMs = frame();
    if (performance.now() >= this.#repaintAtMs) this.#paint();
    return presence.seen ? Math.min(waitMs, this.#repaintAtMs - performance.now()) : Infinity;
  }
}
