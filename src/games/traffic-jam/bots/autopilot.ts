import type { Autopilot } from '../../../core/game.js';
import { MOVE_MS, spellMove, type TrafficAction, type TrafficEngine } from '../rules/engine.js';
import type { Move } from '../rules/puzzle.js';
import type { Search } from '../solver/slices.js';
import { searchSolution, type Solution } from '../solver/solve.js';

/** It thinks a little each frame, so that a big lot never holds up the page. */
const THINK_EVERY_MS = 16;
const SLICES_PER_THOUGHT = 4;
const MEMORY_MB = 64;

/** Finds a solution and plays it. A puzzle without one leaves it with nothing to do. */
export class TrafficAutopilot implements Autopilot<TrafficAction> {
  dueMs: number;

  #engine: TrafficEngine;
  #search?: Search<Solution>;
  #plan: Move[] = [];
  /** The engine's step count that the plan is for. Another means that someone else has moved. */
  #steps = -1;

  constructor(engine: TrafficEngine) {
    this.#engine = engine;
    this.dueMs = this.#moveMs;
  }

  get #moveMs(): number {
    return Math.round(MOVE_MS / this.#engine.speed);
  }

  decide(nowMs: number): TrafficAction | null {
    const { steps, puzzle } = this.#engine;
    if (this.#steps !== steps) {
      this.#steps = steps;
      this.#plan = [];
      this.#search = searchSolution(puzzle, { maxMemoryMb: MEMORY_MB });
    }
    for (let slice = 0; this.#search && slice < SLICES_PER_THOUGHT; slice++) {
      const step = this.#search.next();
      if (!step.done) continue;
      this.#plan = step.value.status === 'solved' ? step.value.moves : [];
      this.#search = undefined;
    }
    const move = this.#plan.shift();
    this.dueMs = nowMs + (move ? this.#moveMs : this.#search ? THINK_EVERY_MS : Infinity);
    if (move) this.#steps++;
    return move ? spellMove(move) : null;
  }
}
