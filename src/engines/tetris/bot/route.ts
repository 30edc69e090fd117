import type { TetrisEngine } from '../engine.js';
import { Field } from '../field.js';
import { cellsOf, inReadingOrder, slide, type Piece } from '../pieces.js';
import { ratePlacement } from '../placement.js';
import { judgeSpin, turn, TURNS } from '../rotation.js';
import { LOCK_RESETS } from '../rules.js';
import type { SideAction } from '../state.js';
import type { Place } from './places.js';

/**
 * The fewest steps that take the falling piece above or into a place, by the game's own rules. A `soft-drop` goes
 * all the way down. If the piece cannot get there after all, they lead to the soundest place within reach.
 */
export function stepsTo(
  { field, piece: start, rules, delayMs }: TetrisEngine,
  place: Place | null,
  floorRow: number,
): SideAction[] {
  const target = place && cellsOf({ ...place, y: floorRow - place.top, lastMove: 'slide' });
  const routes = new Map<string, [Piece, SideAction[]]>([['', [start, []]]]);
  const land = (piece: Piece): Piece => {
    const rows = field.dropRows(piece);
    // A drop of no rows keeps a spin.
    return rows ? slide(piece, 0, rows) : piece;
  };
  // A map also visits what is added on the way, so it is the search's queue as well.
  for (const [piece, steps] of routes.values()) {
    const landed = land(piece);
    const cells = cellsOf(landed);
    const arrived = target?.every((cell, i) => !inReadingOrder(cell, cells[i]));
    if (arrived && (place!.spin === 'none' || place!.spin === judgeSpin(field, landed))) return steps;
    // Under instant gravity, one more might spend the last reset and lock the piece before its time.
    if (!delayMs && steps.length === LOCK_RESETS - 1) continue;
    const moves: [SideAction, Piece | null][] = [
      ['rotate-cw', turn(field, piece, TURNS['rotate-cw'], rules.kicks)],
      ['rotate-ccw', turn(field, piece, TURNS['rotate-ccw'], rules.kicks)],
      ['left', slide(piece, -1, 0)],
      ['right', slide(piece, 1, 0)],
      ['soft-drop', landed],
    ];
    for (const [step, moved] of moves) {
      if (!moved || !field.fits(moved)) continue;
      const reached = delayMs ? moved : land(moved);
      const key = `${reached.shape.turns} ${reached.x} ${reached.y} ${judgeSpin(field, reached)}`;
      if (!routes.has(key)) routes.set(key, [reached, [...steps, step]]);
    }
  }

  const trial = new Field(field.cols, field.rows);
  let bestSteps: SideAction[] = [];
  let bestRating = -Infinity;
  for (const [piece, steps] of routes.values()) {
    trial.copyFrom(field);
    const rating = ratePlacement(trial, land(piece));
    if (rating > bestRating) [bestRating, bestSteps] = [rating, steps];
  }
  return bestSteps;
}
