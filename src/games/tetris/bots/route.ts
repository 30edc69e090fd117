import type { TetrisEngine } from '../rules/engine.js';
import { cellsOf, inReadingOrder } from '../rules/pieces.js';
import { judgeSpin } from '../rules/rotation.js';
import { routesOf, soundestSteps } from './routes.js';
import type { SideAction } from '../rules/state.js';
import type { Place } from './places.js';

/**
 * The fewest steps that take the falling piece above or into a place. A `soft-drop` goes all the way down.
 * If the piece cannot get there after all, they lead to the soundest place within reach.
 */
export function stepsTo(side: TetrisEngine, place: Place | null, floorRow: number): SideAction[] {
  if (place) {
    const target = cellsOf({ ...place, y: floorRow - place.top, lastMove: 'slide' });
    for (const [landed, steps] of routesOf(side, true)) {
      const arrived = cellsOf(landed).every((cell, i) => !inReadingOrder(cell, target[i]));
      if (arrived && (place.spin === 'none' || place.spin === judgeSpin(side.field, landed))) return steps;
    }
  }
  return soundestSteps(side, true);
}
