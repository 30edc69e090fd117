import type { ReactiveController, ReactiveElement } from 'lit';
import type { Session } from '../controllers/session.js';
import type { Visibility } from '../controllers/visibility.js';
import type { Settings } from '../settings/settings.js';
import type { Brush } from './brush.js';
import { Effects } from './effects.js';
import { FrameLoop } from './frame-loop.js';
import { Surface, type SurfaceOptions } from './surface.js';

/** Work that runs in each frame, before painting. */
export interface FrameTask {
  /** Returns how long the next frame may wait: 0 for as soon as possible, `Infinity` for not at all. */
  frame(): number;
}

interface Dependencies {
  settings: Settings;
  session: Session;
  visibility: Visibility;
}

export interface Painter extends SurfaceOptions {
  /** Returns true while the picture is in motion. */
  paint(brush: Brush): boolean | void;
}

/** Runs the element's frames. Each brings the match up to the present, runs the frame tasks, and paints if it has to. */
export class Renderer implements ReactiveController {
  readonly surface: Surface;
  readonly effects = new Effects();
  readonly tasks: FrameTask[] = [];

  #host: ReactiveElement;
  #dependencies: Dependencies;
  #painter: Painter;
  #loop = new FrameLoop(() => this.#frame());
  /** When the picture next changes, by `performance.now()`. */
  #repaintAtMs = 0;

  constructor(host: ReactiveElement, painter: Painter, dependencies: Dependencies) {
    this.#host = host;
    this.#painter = painter;
    const { settings, session, visibility } = (this.#dependencies = dependencies);
    this.surface = new Surface(host, visibility, painter, () => this.requestPaint());
    host.addController(this);
    session.on('settled', ({ changes: [{ type }] }) => {
      if (type === 'reschedule') this.#loop.reschedule();
      else this.requestPaint();
    });
    session.on('open', () => this.#startOver());
    session.on('seek', () => this.effects.clear());
    settings.on('change', this.surface.reset);
    visibility.on('visibility', () => (visibility.visible ? this.#startOver() : this.requestPaint()));
    visibility.on('focus', () => this.requestPaint());
  }

  hostConnected(): void {
    const { visibility } = this.#dependencies;
    this.#loop.runIn(visibility.view);
    visibility.listen(visibility.view, 'beforeprint', () => this.#setPrinting(true));
    visibility.listen(visibility.view, 'afterprint', () => this.#setPrinting(false));
  }

  hostDisconnected(): void {
    this.#loop.runIn(null);
  }

  requestPaint(): void {
    this.#repaintAtMs = 0;
    this.#loop.request();
  }

  /** The next picture has nothing to do with the last. */
  #startOver(): void {
    this.effects.clear();
    this.surface.reset();
  }

  /** Paper gets a light, sharp picture. It is painted at once, since no frame runs before a page is printed. */
  #setPrinting(printing: boolean): void {
    if (!this.#host.hasUpdated) return;
    this.surface.frame.classList.toggle('printed', printing);
    this.surface.reset();
    this.#paint();
  }

  #frame(): number {
    const { settings, session, visibility } = this.#dependencies;
    if (!this.#host.hasUpdated) return Infinity;
    settings.applyNow();
    session.catchUp();
    const waitMs = Math.min(...this.tasks.map((task) => task.frame()), session.waitMs);
    if (performance.now() >= this.#repaintAtMs) this.#paint();
    return visibility.visible ? Math.min(waitMs, this.#repaintAtMs - performance.now()) : Infinity;
  }

  #paint(): void {
    const brush = this.surface.begin();
    if (brush) this.effects.applyShake(brush);
    const stillMs = brush
      ? Math.min(this.#painter.paint(brush) ? 0 : Infinity, this.effects.paint(brush))
      : Infinity;
    this.#repaintAtMs = performance.now() + stillMs;
  }
}
