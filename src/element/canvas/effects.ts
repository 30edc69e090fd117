import type { Brush } from './brush.js';
import { easeOut, reducedMotion } from './motion.js';

interface Effect {
  startMs: number;
  durationMs: number;
  /** It looks the same all along, and so needs no frames in between. */
  still: boolean;
  /** @param progress - From 0 to 1. */
  draw(brush: Brush, progress: number): void;
}

/** Short decorations over the picture. Play never waits for one, and reduced motion has none. */
export class Effects {
  #running: Effect[] = [];

  add(durationMs: number, draw: Effect['draw'], still = false): void {
    if (!reducedMotion()) this.#running.push({ startMs: performance.now(), durationMs, draw, still });
  }

  /** Dots that fly apart from a point, as far as `reach` cells. */
  burst(color: string, x: number, y: number, reach: number, durationMs = 320): void {
    this.add(durationMs, (brush, progress) => {
      for (let dot = 0; dot < 9; dot++) {
        // The golden angle scatters them without chance.
        const angle = dot * 2.4 + x;
        const distance = reach * easeOut(progress) * (1 - (dot % 3) * 0.2);
        brush.disc(
          color,
          x + Math.cos(angle) * distance,
          y + Math.sin(angle) * distance,
          0.17 * (1 - progress),
        );
      }
    });
  }

  clear(): void {
    this.#running = [];
  }

  /** Says how long the picture can stay as it is. */
  paint(brush: Brush): number {
    const nowMs = performance.now();
    this.#running = this.#running.filter((effect) => nowMs < effect.startMs + effect.durationMs);
    for (const effect of this.#running) effect.draw(brush, (nowMs - effect.startMs) / effect.durationMs);
    return Math.min(
      ...this.#running.map(({ startMs, durationMs, still }) => (still ? startMs + durationMs - nowMs : 0)),
    );
  }
}
