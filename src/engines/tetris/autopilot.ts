import type { Autopilot } from '../game.js';
import type { TetrisAction, TetrisEngine } from './engine.js';
import { slide, type Piece } from './pieces.js';
import { ratePlacement } from './placement.js';
import { turn } from './rotation.js';

/** The time spent on a piece at speed 1. */
const PIECE_MS = 500;
/** Well within the lock delay, so that a resting piece never locks between two taps. */
const MAX_TAP_MS = 200;

/** The fewest taps to the best place within reach, found by breadth-first search over shifts and turns. */
function planTaps({ field, piece: start, rules, delayMs }: TetrisEngine): TetrisAction[] {
  const routes = new Map<string, [Piece, TetrisAction[]]>();
  const reach = (moved: Piece | null, taps: TetrisAction[]): void => {
    if (!moved || !field.fits(moved)) return;
    const piece = delayMs ? moved : slide(moved, 0, field.dropRows(moved));
    const key = `${piece.x} ${piece.y} ${piece.shape.turns}`;
    if (!routes.has(key)) routes.set(key, [piece, taps]);
  };
  let bestTaps: TetrisAction[] = [];
  let bestRating = -Infinity;
  reach(start, []);
  // A map also visits what is added on the way, so it is the search's queue as well.
  for (const [piece, taps] of routes.values()) {
    const rating = ratePlacement(field, slide(piece, 0, field.dropRows(piece)));
    if (rating > bestRating) [bestRating, bestTaps] = [rating, taps];
    reach(turn(field, piece, 1, rules.kicks), [...taps, 'rotate-cw']);
    reach(turn(field, piece, 3, rules.kicks), [...taps, 'rotate-ccw']);
    reach(slide(piece, -1, 0), [...taps, 'left']);
    reach(slide(piece, 1, 0), [...taps, 'right']);
  }
  return bestTaps;
}

/** Steers each piece into place before it first falls, then drops it when its time is up. */
export class TetrisAutopilot implements Autopilot<TetrisAction> {
  #engine: TetrisEngine;
  #plannedFor = -1;
  #taps: TetrisAction[] = [];
  #tapMs = 0;
  #tapAtMs = 0;
  #dropAtMs = 0;

  constructor(engine: TetrisEngine) {
    this.#engine = engine;
  }

  get dueMs(): number {
    if (this.#plannedFor !== this.#engine.pieces) return 0;
    return this.#taps.length ? this.#tapAtMs : this.#dropAtMs;
  }

  decide(nowMs: number): TetrisAction | null {
    const engine = this.#engine;
    const isNewPiece = this.#plannedFor !== engine.pieces;
    if (isNewPiece) {
      const pieceMs = Math.round(PIECE_MS / engine.options.speed);
      // Instant gravity is part of the plan. Any other must not get to move the piece.
      const steeringMs = Math.min(pieceMs, engine.delayMs || Infinity);
      this.#plannedFor = engine.pieces;
      this.#taps = planTaps(engine);
      this.#tapMs = Math.min(MAX_TAP_MS, Math.floor(steeringMs / (this.#taps.length + 1)));
      this.#dropAtMs = nowMs + pieceMs;
    }
    this.#tapAtMs = nowMs + this.#tapMs;
    // The rules may refuse a hard drop for a moment, and time has to pass before another try.
    this.#dropAtMs = Math.max(this.#dropAtMs, nowMs + 1);
    return isNewPiece ? null : (this.#taps.shift() ?? 'hard-drop');
  }
}
