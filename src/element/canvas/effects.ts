import type { Brush } from './brush.js';
import { easeOut, reducedMotion } from './motion.js';

interface Effect {
  startMs: number;
  durationMs: number;
  still: boolean;
  draw(brush: Brush, progress: number): void;
}

const SHAKE_MS = 300;

/** Short decorations over the board. Play never waits for one, and they are off under reduced motion. */
export class Effects {
  #running: Effect[] = [];
  #shake = { startMs: -Infinity, cells: 0 };

  /**
   * Runs `draw` in each frame for a while, with a `progress` from 0 to 1.
   * @param still - The effect looks the same all along, so it needs no frames in between.
   */
  add(durationMs: number, draw: (brush: Brush, progress: number) => void, still = false): void {
    if (!reducedMotion()) this.#running.push({ startMs: performance.now(), durationMs, draw, still });
  }

  /** Dots that fly apart from a point, as far as `reach` cells. */
  burst(color: string, x: number, y: number, reach: number, durationMs = 320): void {
    this.add(durationMs, (brush, progress) => {
      for (let dot = 0; dot < 9; dot++) {
        // The golden angle scatters the dots evenly.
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

  /** Shakes the whole picture, by up to so many cells. */
  shake(cells: number): void {
    this.add(SHAKE_MS, () => {});
    if (!reducedMotion()) this.#shake = { startMs: performance.now(), cells };
  }

  /** Moves the brush to where the shaking picture is now. @internal */
  applyShake({ context }: Brush): void {
    const progress = (performance.now() - this.#shake.startMs) / SHAKE_MS;
    if (progress >= 1) return;
    const reach = this.#shake.cells * (1 - progress);
    context.translate(reach * Math.sin(22 * progress), reach * Math.cos(17 * progress));
  }

  /** @internal */
  clear(): void {
    this.#shake.startMs = -Infinity;
    this.#running = [];
  }

  /** Returns how long the picture can stay as it is. @internal */
  paint(brush: Brush): number {
    const nowMs = performance.now();
    this.#running = this.#running.filter((effect) => nowMs < effect.startMs + effect.durationMs);
    for (const effect of this.#running) effect.draw(brush, (nowMs - effect.startMs) / effect.durationMs);
    return Math.min(
      ...this.#running.map(({ startMs, durationMs, still }) => (still ? startMs + durationMs - nowMs : 0)),
    );
  }
}
