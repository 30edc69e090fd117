import type { Autopilot } from '../../../core/game.js';
import { opposite, type Direction, type SnakeAction } from '../rules/direction.js';
import type { SnakeEngine } from '../rules/engine.js';

/** Chooses a snake's moves. It is asked at most once a tick. */
export interface Pilot {
  choose(): Direction;
}

/** Taps what a pilot chooses for one side: right after each tick, and again if a pause drops the turn. */
export function drive(engine: SnakeEngine, seat: number, pilot: Pilot): Autopilot<SnakeAction> {
  const side = engine.sides[seat];
  let chosenStep = -1;
  let arrow: Direction;
  // In a restored game the side may have its arrow for this tick already.
  const isFree = (): boolean => (engine.steps ? !side.turns.length : !side.direction);
  const mustTap = (): boolean =>
    !side.direction || (arrow !== side.facing && arrow !== opposite(side.facing));
  return {
    get dueMs(): number {
      return isFree() && (chosenStep < engine.steps || mustTap()) ? 0 : Infinity;
    },
    decide(): SnakeAction | null {
      if (chosenStep < engine.steps) arrow = pilot.choose();
      chosenStep = engine.steps;
      return mustTap() ? (seat ? `2:${arrow}` : arrow) : null;
    },
  };
}
