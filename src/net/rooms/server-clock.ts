import { INPUT_WINDOW_MS, MAX_LEAD_MS } from './protocol.js';

const SAMPLES = 8;
/** On a slow line a player's clock runs ahead, so that their inputs arrive only this late. The rest is for jitter. */
const LATENESS_MS = 0.4 * INPUT_WINDOW_MS;
/** However lopsided a round trip was, the clock never leads by enough to get its player dropped. */
const MAX_AHEAD_MS = 0.75 * MAX_LEAD_MS;
/** A smaller correction is made in steps, so that the game does not stutter. */
const JUMP_MS = 100;
const STEP_MS = 8;

/** Estimates the server's clock from the quickest of the last round trips. */
export class ServerClock {
  #samples: { tripMs: number; offsetMs: number }[] = [];
  #offsetMs = 0;
  #tripMs = 0;

  /** The time with which a player stamps inputs. */
  get playerMs(): number {
    return performance.now() + this.#offsetMs;
  }

  /** A watcher stays so far behind that inputs are here before their time, and there is nothing to roll back. */
  get watcherMs(): number {
    return this.playerMs - this.#tripMs - INPUT_WINDOW_MS;
  }

  /** A new connection may lead to another process, with another clock. */
  reset(): void {
    this.#samples = [];
  }

  /** Takes the server's time from the answer to a message that was sent at `sentMs`, by `performance.now()`. */
  sample(sentMs: number, serverMs: number): void {
    const nowMs = performance.now();
    const tripMs = nowMs - sentMs;
    const aheadMs = Math.min(MAX_AHEAD_MS, Math.max(tripMs / 2, tripMs - LATENESS_MS));
    this.#samples = [...this.#samples, { tripMs, offsetMs: serverMs + aheadMs - nowMs }].slice(-SAMPLES);
    const best = this.#samples.reduce((one, other) => (other.tripMs < one.tripMs ? other : one));
    const errorMs = best.offsetMs - this.#offsetMs;
    const jumps = this.#samples.length === 1 || Math.abs(errorMs) > JUMP_MS;
    this.#offsetMs += jumps ? errorMs : Math.max(-STEP_MS, Math.min(STEP_MS, errorMs));
    this.#tripMs = best.tripMs;
  }
}
