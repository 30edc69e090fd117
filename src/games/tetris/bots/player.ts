import type { Bot } from '../../../core/bots.js';
import { shallowCopy } from '../../../core/copy.js';
import { spellAction } from '../../../core/players.js';
import { Random } from '../../../core/random.js';
import { SharedWork } from '../../../core/shared-work.js';
import type { TetrisEngine, TetrisSides } from '../rules/engine.js';
import type { SideAction } from '../rules/state.js';
import type { Place } from './places.js';
import { stepsTo } from './route.js';
import { choose, think, type Beam } from './search.js';
import { situationOf } from './situation.js';
import type { Ability } from './skills.js';

/** The share of a piece's time that goes on thinking. The rest is for steering. */
const THINKING_SHARE = 0.6;
/** Well within the lock delay, so a resting piece can be left alone this long. */
const MAX_WAIT_MS = 200;
const SLICE_MS = 8;

/** What the bot does next with the falling piece. Each phase is replaced, never changed, so clones share it. */
type Phase =
  | Thinking
  | { name: 'route'; place: Place | null; floorRow: number }
  | { name: 'tap'; steps: SideAction[]; stepMs: number; isRepeat: boolean }
  | { name: 'drop'; atMs: number };

interface Thinking {
  name: 'think';
  search: SharedWork<Beam>;
  slicesDone: number;
  /** The search is spread over `thinkMs` from `startMs`, and takes about `work` slices. */
  work: number;
  startMs: number;
  thinkMs: number;
  floorRow: number;
}

/** A bot for one side. It thinks, steers and drops each piece by the game's clock. */
export class TetrisBot implements Bot<SideAction, TetrisSides> {
  private random: Random;
  /** What is left of the last piece's search. */
  private beam: Beam | null = null;
  private phase: Phase | null = null;
  /** How many pieces had locked when the falling one appeared. */
  private lockedPieces = -1;
  private wakeMs = 0;
  private dropMs = 0;

  constructor(
    private side: TetrisEngine,
    private readonly ability: Ability,
  ) {
    // Two bots in one game must not make the same mistakes.
    this.random = new Random(spellAction(side.player, side.options.seed));
  }

  get dueMs(): number {
    return this.lockedPieces === this.side.pieces ? this.wakeMs : 0;
  }

  decide(nowMs: number): SideAction | null {
    this.wakeMs = nowMs;
    if (this.lockedPieces !== this.side.pieces) this.beginPiece(nowMs);
    const phase = this.phase!;
    switch (phase.name) {
      case 'think':
        return this.thinkOn(phase, nowMs);
      case 'route':
        return this.findRoute(phase.place, phase.floorRow, nowMs);
      case 'tap': {
        const [step, ...rest] = phase.steps;
        // A soft drop is tapped until the piece is down.
        if (phase.isRepeat && !(step === 'soft-drop' && this.side.dropRows)) {
          return this.waitForStep(rest, phase.stepMs, nowMs);
        }
        this.phase = { ...phase, isRepeat: true };
        return step;
      }
      case 'drop':
        if (nowMs < phase.atMs) {
          this.wakeMs = phase.atMs;
          return null;
        }
        // The rules may refuse a hard drop for a moment, so it is tried until the piece locks.
        this.phase = { name: 'drop', atMs: phase.atMs + SLICE_MS };
        return 'hard-drop';
    }
  }

  clone({ liveState }: { liveState: TetrisSides }): TetrisBot {
    const copy = shallowCopy(this);
    copy.side = liveState.sides[this.side.player - 1];
    copy.random = this.random.clone();
    return copy;
  }

  /** Rows that the piece can fall before the stack could be in its way. */
  private get clearance(): number {
    const { field, piece } = this.side;
    return Math.max(0, field.topRow - piece.y - piece.shape.boxSize);
  }

  private beginPiece(startMs: number): void {
    const { side, ability } = this;
    const fallMs = this.clearance * side.delayMs;
    const safeMs = Math.max(fallMs / 2, side.rules.lockDelay ? MAX_WAIT_MS : 0);
    const thinkMs = Math.min(THINKING_SHARE * ability.pieceMs, safeMs);
    // A wider field has more places, and each takes longer to rate.
    const work = Math.ceil(ability.work * Math.min(1, 100 / (side.cols * side.cols)));
    const situation = situationOf(side, ability, startMs, fallMs < thinkMs);
    const search = new SharedWork(think(this.beam, situation, work));
    this.lockedPieces = side.pieces;
    this.dropMs = startMs + ability.pieceMs;
    this.phase = {
      name: 'think',
      search,
      slicesDone: 0,
      work,
      startMs,
      thinkMs,
      floorRow: situation.floorRow,
    };
  }

  /** Searches until it is ahead of its schedule, or has chosen a place. */
  private thinkOn(phase: Thinking, nowMs: number): 'hold' | null {
    const { search, work, startMs, thinkMs, floorRow } = phase;
    for (let slicesDone = phase.slicesDone + 1; ; slicesDone++) {
      const beam = search.resultWithin(slicesDone);
      if (beam) {
        const { place, rest } = choose(
          beam,
          this.happens(this.ability.misjudged) ? 1 + this.random.nextInt(2) : 0,
        );
        this.beam = rest;
        this.phase = { name: 'route', place, floorRow };
        return place && place.shape.type !== this.side.piece.shape.type ? 'hold' : null;
      }
      const atMs = startMs + Math.floor(thinkMs * Math.min(1, slicesDone / work));
      if (atMs >= nowMs + SLICE_MS) {
        this.wakeMs = atMs;
        this.phase = { ...phase, slicesDone };
        return null;
      }
    }
  }

  private findRoute(place: Place | null, floorRow: number, nowMs: number): null {
    const { side } = this;
    const steps = stepsTo(side, place, floorRow);
    if (this.happens(this.ability.slipped)) steps.push(this.happens(50) ? 'left' : 'right');
    // A fall must not upset the route. Instant gravity is part of it, and one fall in the open changes nothing.
    const calmMs = Math.min(side.delayMs || Infinity, this.clearance ? Infinity : side.dueMs - nowMs);
    const stepMs = Math.floor(Math.min(calmMs, this.dropMs - nowMs) / (steps.length + 1));
    return this.waitForStep(steps, Math.min(stepMs, MAX_WAIT_MS), nowMs);
  }

  private waitForStep(steps: SideAction[], stepMs: number, nowMs: number): null {
    if (steps.length) {
      this.wakeMs = nowMs + stepMs;
      this.phase = { name: 'tap', steps, stepMs, isRepeat: false };
    } else this.phase = { name: 'drop', atMs: this.dropMs };
    return null;
  }

  private happens(percent: number): boolean {
    return this.random.nextInt(100) < percent;
  }
}
