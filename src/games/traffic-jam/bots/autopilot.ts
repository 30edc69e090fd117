import type { BotView } from '../../../core/bots.js';
import { shallowCopy } from '../../../core/copy.js';
import { SharedWork } from '../../../core/shared-work.js';
import { MOVE_MS, spellMove, type TrafficEngine } from '../rules/engine.js';
import type { Move } from '../rules/puzzle.js';
import { searchSolution, type Solution } from '../solver/solve.js';

/** It thinks a little each frame, so that a big board never holds up the page. */
const THINK_EVERY_MS = 16;
const SLICES_PER_THOUGHT = 4;
const MEMORY_MB = 64;

export type TrafficView = BotView<{ speed: number }, TrafficEngine>;

/** Finds a solution and plays it. A puzzle without one leaves it with nothing to do. */
export class TrafficAutopilot {
  dueMs: number;

  private search: SharedWork<Solution> | null = null;
  private slicesDone = 0;
  private plan: readonly Move[] = [];
  /** The match's step count that the plan is for. Another means that someone else has moved. */
  private steps = -1;

  constructor(private match: TrafficView) {
    this.dueMs = this.moveMs;
  }

  decide(nowMs: number): ReturnType<typeof spellMove> | null {
    const { steps, liveState } = this.match;
    if (this.steps !== steps) {
      this.steps = steps;
      this.plan = [];
      this.search = new SharedWork(searchSolution(liveState.puzzle, { maxMemoryMb: MEMORY_MB }));
      this.slicesDone = 0;
    }
    this.slicesDone += SLICES_PER_THOUGHT;
    const solution = this.search?.resultWithin(this.slicesDone);
    if (solution) {
      this.plan = solution.status === 'solved' ? solution.moves : [];
      this.search = null;
    }
    if (!this.plan.length) {
      this.dueMs = this.search ? nowMs + THINK_EVERY_MS : Infinity;
      return null;
    }
    const [move, ...rest] = this.plan;
    this.plan = rest;
    this.steps++;
    this.dueMs = nowMs + this.moveMs;
    return spellMove(move);
  }

  clone(match: TrafficView): TrafficAutopilot {
    const copy = shallowCopy(this);
    copy.match = match;
    return copy;
  }

  private get moveMs(): number {
    return Math.round(MOVE_MS / this.match.options.speed);
  }
}
