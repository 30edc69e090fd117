import type { MatchLoader } from './match-loader.js';
import type { Session } from './session.js';

/** How long autoplay shows its result, and how long a player may be idle before autoplay returns. */
const RESULT_MS = 2500;
const IDLE_MS = 30_000;

interface Dependencies {
  session: Session;
  loader: MatchLoader;
  /** Autoplay has to wait: the element is out of sight, a dialog is open, or a form has yet to send the result. */
  isBlocked(): boolean;
}

/** Starts autoplay's next game. It never replaces a game that has not ended. */
export class AutoplayTimer {
  #dependencies: Dependencies;
  #changedAtMs = 0;
  #pressedAtMs = 0;

  constructor(host: EventTarget, dependencies: Dependencies) {
    this.#dependencies = dependencies;
    dependencies.session.on(['open', 'over'], () => (this.#changedAtMs = performance.now()));
    for (const type of ['keydown', 'pointerdown']) {
      host.addEventListener(type, () => (this.#pressedAtMs = performance.now()));
    }
  }

  /** Returns how long the next frame may wait. */
  frame(): number {
    const { session, loader, isBlocked } = this.#dependencies;
    const { driver, phase, timeline } = session;
    if (!loader.autoplays || phase === 'paused') return Infinity;
    const dueMs = driver.isAutoplay
      ? this.#changedAtMs + RESULT_MS
      : Math.max(this.#changedAtMs, this.#pressedAtMs) + IDLE_MS;
    if (dueMs > performance.now()) return dueMs - performance.now();
    const unused = phase === 'over' || (phase === 'ready' && !timeline && !driver.race);
    if (!unused || isBlocked()) return Infinity;
    loader.startAutoplay();
    return RESULT_MS;
  }
}
