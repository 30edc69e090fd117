import type { Vehicle } from '../rules/puzzle.js';
import { easeOut, reducedMotion } from '../../../element/canvas/motion.js';

interface Glide {
  from: number;
  to: number;
  startMs: number;
  durationMs: number;
}

/** Slides vehicles from where they were drawn to where they are now. It finds moves by comparing positions. */
export class VehicleAnimator {
  moving = false;
  #glides = new Map<string, Glide>();
  #last = this.#glides;

  /** A vehicle that is not drawn during a frame is forgotten. If it returns, it appears without sliding. */
  beginFrame(): void {
    this.#last = this.#glides;
    this.#glides = new Map();
    this.moving = false;
  }

  /** The place along its axis at which to draw a vehicle that is heading for `to`. */
  place({ id, axis, length, x, y }: Vehicle, to: number, durationMs: number): number {
    const name = `${id} ${axis} ${length} ${axis === 'x' ? y : x}`;
    const nowMs = performance.now();
    const at = (glide: Glide): number =>
      glide.from +
      (glide.to - glide.from) * easeOut(Math.min(1, (nowMs - glide.startMs) / (glide.durationMs || 1)));
    let glide = this.#last.get(name);
    if (glide?.to !== to) {
      glide = {
        from: glide && durationMs && !reducedMotion() ? at(glide) : to,
        to,
        startMs: nowMs,
        durationMs,
      };
    }
    this.#glides.set(name, glide);
    this.moving ||= glide.from !== to && nowMs < glide.startMs + glide.durationMs;
    return at(glide);
  }
}
