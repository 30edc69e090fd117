import type { Autopilot } from '../game.js';
import { DIRECTIONS, type Direction } from './direction.js';
import type { SnakeEngine } from './engine.js';

/** Keeps off the walls. */
export class SnakeAutopilot implements Autopilot<Direction> {
  #engine: SnakeEngine;
  #decidedStep = -1;

  constructor(engine: SnakeEngine) {
    this.#engine = engine;
  }

  get dueMs(): number {
    return this.#decidedStep < this.#engine.steps ? 0 : Infinity;
  }

  decide(): Direction | null {
    const engine = this.#engine;
    this.#decidedStep = engine.steps;
    return (
      [engine.facing, ...DIRECTIONS].find((way) => engine.board.openNeighbour(engine.segment(0), way)) ?? null
    );
  }
}
