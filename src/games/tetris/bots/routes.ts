import { MAX_COLS } from '../formats/board.js';
import type { TetrisEngine } from '../rules/engine.js';
import { Field } from '../rules/field.js';
import { lowestRowOf, slide, type Piece } from '../rules/pieces.js';
import { ratePlacement } from './dellacherie.js';
import { judgeSpin, turn, TURNS } from '../rules/rotation.js';
import { LOCK_RESETS } from '../rules/rule-sets.js';
import type { SideAction } from '../rules/state.js';

/** A position within reach, and the fewest steps that lead there. */
interface Route {
  piece: Piece;
  steps: SideAction[];
  /** Counted only under instant gravity, where the piece rests on the stack all the way. */
  resetsLeft: number;
}

const SPINS = ['none', 'mini', 'full'];

/**
 * Breadth-first search over the falling piece's shifts and turns, by the game's own rules. It gives where
 * the piece would land from each position, and the steps to that position.
 * @param tucks - It may also take a `soft-drop`, which goes all the way down, and tells spins apart. It then keeps a
 *   reset in hand, and counts on no new ones.
 */
export function* routesOf(
  { field, piece: start, rules, delayMs }: TetrisEngine,
  tucks: boolean,
): Generator<[landed: Piece, steps: SideAction[]]> {
  const land = (piece: Piece): Piece => {
    const rows = field.dropRows(piece);
    // A drop of no rows keeps a spin.
    return rows ? slide(piece, 0, rows) : piece;
  };
  // A box may overhang the walls, so its x takes a few more values than there are columns.
  const keyOf = (piece: Piece): number =>
    ((piece.y * 2 * MAX_COLS + piece.x) * 4 + piece.shape.turns) * SPINS.length +
    (tucks ? SPINS.indexOf(judgeSpin(field, piece)) : 0);
  const resets = LOCK_RESETS - +tucks;
  const routes = new Map<number, Route>();
  routes.set(keyOf(start), { piece: start, steps: [], resetsLeft: resets });
  // A map also visits what is added on the way, so it is the search's queue as well.
  for (const { piece, steps, resetsLeft } of routes.values()) {
    const landed = land(piece);
    yield [landed, steps];
    const explore = (step: SideAction, moved: Piece | null): void => {
      if (!resetsLeft || !moved || !field.fits(moved)) return;
      const reached = delayMs ? moved : land(moved);
      const refilled = delayMs || (!tucks && lowestRowOf(reached) > lowestRowOf(piece));
      const key = keyOf(reached);
      if (routes.has(key)) return;
      routes.set(key, {
        piece: reached,
        steps: [...steps, step],
        resetsLeft: refilled ? resets : resetsLeft - 1,
      });
    };
    explore('rotate-cw', turn(field, piece, TURNS['rotate-cw'], rules.kicks));
    explore('rotate-ccw', turn(field, piece, TURNS['rotate-ccw'], rules.kicks));
    explore('left', slide(piece, -1, 0));
    explore('right', slide(piece, 1, 0));
    if (tucks) explore('soft-drop', landed);
  }
}

/** The steps to the soundest place within reach. */
export function soundestSteps(side: TetrisEngine, tucks: boolean): SideAction[] {
  const { field } = side;
  const trial = new Field(field.cols, field.rows);
  let bestSteps: SideAction[] = [];
  let bestRating = -Infinity;
  for (const [landed, steps] of routesOf(side, tucks)) {
    trial.copyFrom(field);
    const rating = ratePlacement(trial, landed);
    if (rating > bestRating) [bestRating, bestSteps] = [rating, steps];
  }
  return bestSteps;
}
