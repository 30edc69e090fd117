import type { Bot } from '../../../core/bots.js';
import { shallowCopy } from '../../../core/copy.js';
import type { TetrisEngine, TetrisSides } from '../rules/engine.js';
import type { SideAction } from '../rules/state.js';
import { soundestSteps } from './routes.js';

/** The time spent on a piece at speed 1. */
const PIECE_MS = 500;
/** Well within the lock delay, so that a resting piece never locks between two taps. */
const MAX_TAP_MS = 200;

/** Steers each piece into place before it first falls, then drops it when its time is up. */
export class TetrisAutopilot implements Bot<SideAction, TetrisSides> {
  private engine: TetrisEngine;
  private plannedPieces = 0;
  private plannedSpeed = 0;
  private taps: SideAction[] = [];
  private tapMs = 0;
  private tapAtMs = 0;
  private dropAtMs = 0;

  constructor(engine: TetrisEngine) {
    this.engine = engine;
  }

  get dueMs(): number {
    if (this.needsPlan) return 0;
    return this.taps.length ? this.tapAtMs : this.dropAtMs;
  }

  decide(nowMs: number): SideAction | null {
    const engine = this.engine;
    const needsPlan = this.needsPlan;
    if (needsPlan) {
      const pieceMs = Math.round(PIECE_MS / engine.options.speed);
      // Instant gravity is part of the plan. Any other must not get to move the piece.
      const steeringMs = Math.min(pieceMs, engine.delayMs || Infinity);
      this.plannedPieces = engine.pieces;
      this.plannedSpeed = engine.options.speed;
      this.taps = soundestSteps(engine, false);
      this.tapMs = Math.min(MAX_TAP_MS, Math.floor(steeringMs / (this.taps.length + 1)));
      this.dropAtMs = nowMs + pieceMs;
    }
    this.tapAtMs = nowMs + this.tapMs;
    // The rules may refuse a hard drop for a moment, and time has to pass before another try.
    this.dropAtMs = Math.max(this.dropAtMs, nowMs + 1);
    return needsPlan ? null : (this.taps.shift() ?? 'hard-drop');
  }

  clone({ liveState }: { liveState: TetrisSides }): TetrisAutopilot {
    const copy = shallowCopy(this);
    copy.engine = liveState.sides[0];
    copy.taps = this.taps.slice();
    return copy;
  }

  private get needsPlan(): boolean {
    return this.plannedPieces !== this.engine.pieces || this.plannedSpeed !== this.engine.options.speed;
  }
}
