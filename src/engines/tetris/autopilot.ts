import type { Autopilot } from '../game.js';
import { MAX_COLS } from './board.js';
import type { TetrisAction, TetrisEngine } from './engine.js';
import { Field } from './field.js';
import { lowestRowOf, slide, type Piece } from './pieces.js';
import { ratePlacement } from './placement.js';
import { turn, TURNS } from './rotation.js';
import { LOCK_RESETS } from './rules.js';

/** The time spent on a piece at speed 1. */
const PIECE_MS = 500;
/** Well within the lock delay, so that a resting piece never locks between two taps. */
const MAX_TAP_MS = 200;

/** A position within reach, and the taps that lead there. */
interface Route {
  piece: Piece;
  taps: TetrisAction[];
  /** Counted only under instant gravity, where the piece rests on the stack all the way. */
  resetsLeft: number;
}

/** The fewest taps to the best place within reach, found by breadth-first search over shifts and turns. */
function planTaps({ field, piece: start, rules, delayMs }: TetrisEngine): TetrisAction[] {
  const trial = new Field(field.cols, field.rows);
  const routes = new Map<number, Route>();
  routes.set(positionKey(start), { piece: start, taps: [], resetsLeft: LOCK_RESETS });
  let bestTaps: TetrisAction[] = [];
  let bestRating = -Infinity;
  // A map also visits what is added on the way, so it is the search's queue as well.
  for (const { piece, taps, resetsLeft } of routes.values()) {
    trial.copyFrom(field);
    const rating = ratePlacement(trial, slide(piece, 0, field.dropRows(piece)));
    if (rating > bestRating) [bestRating, bestTaps] = [rating, taps];

    const explore = (tap: TetrisAction, moved: Piece | null): void => {
      if (!resetsLeft || !moved || !field.fits(moved)) return;
      const reached = delayMs ? moved : slide(moved, 0, field.dropRows(moved));
      const refilled = delayMs || lowestRowOf(reached) > lowestRowOf(piece);
      const key = positionKey(reached);
      if (routes.has(key)) return;
      routes.set(key, {
        piece: reached,
        taps: [...taps, tap],
        resetsLeft: refilled ? LOCK_RESETS : resetsLeft - 1,
      });
    };
    explore('rotate-cw', turn(field, piece, TURNS['rotate-cw'], rules.kicks));
    explore('rotate-ccw', turn(field, piece, TURNS['rotate-ccw'], rules.kicks));
    explore('left', slide(piece, -1, 0));
    explore('right', slide(piece, 1, 0));
  }
  return bestTaps;
}

function positionKey({ shape, x, y }: Piece): number {
  // A box may overhang the walls, so its x takes a few more values than there are columns.
  return (y * 2 * MAX_COLS + x) * 4 + shape.turns;
}

/** Steers each piece into place before it first falls, then drops it when its time is up. */
export class TetrisAutopilot implements Autopilot<TetrisAction> {
  #engine: TetrisEngine;
  #plannedPieces = 0;
  #plannedSpeed = 0;
  #taps: TetrisAction[] = [];
  #tapMs = 0;
  #tapAtMs = 0;
  #dropAtMs = 0;

  constructor(engine: TetrisEngine) {
    this.#engine = engine;
  }

  get dueMs(): number {
    if (this.#needsPlan) return 0;
    return this.#taps.length ? this.#tapAtMs : this.#dropAtMs;
  }

  decide(nowMs: number): TetrisAction | null {
    const engine = this.#engine;
    const needsPlan = this.#needsPlan;
    if (needsPlan) {
      const pieceMs = Math.round(PIECE_MS / engine.options.speed);
      // Instant gravity is part of the plan. Any other must not get to move the piece.
      const steeringMs = Math.min(pieceMs, engine.delayMs || Infinity);
      this.#plannedPieces = engine.pieces;
      this.#plannedSpeed = engine.options.speed;
      this.#taps = planTaps(engine);
      this.#tapMs = Math.min(MAX_TAP_MS, Math.floor(steeringMs / (this.#taps.length + 1)));
      this.#dropAtMs = nowMs + pieceMs;
    }
    this.#tapAtMs = nowMs + this.#tapMs;
    // The rules may refuse a hard drop for a moment, and time has to pass before another try.
    this.#dropAtMs = Math.max(this.#dropAtMs, nowMs + 1);
    return needsPlan ? null : (this.#taps.shift() ?? 'hard-drop');
  }

  get #needsPlan(): boolean {
    return this.#plannedPieces !== this.#engine.pieces || this.#plannedSpeed !== this.#engine.options.speed;
  }
}
