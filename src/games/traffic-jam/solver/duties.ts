import { distanceTo } from './bits.js';
import type { BitBoard, Slide } from './bit-board.js';

/**
 * What the slides so far demand of the rest of a solution, as four sets of cells.
 *
 * Think of all shortest solutions as sorted by their first slide, then by their second and so on, in the order that
 * the search tries them, with a vehicle's short slides before its long ones. It is enough to find the first of them,
 * and any change that makes a solution sort earlier shows that it was not the first. So:
 *
 * - No vehicle slides farther than needed. The last cell that a slide leaves is thus a *debt*, which another vehicle
 *   has to *collect*, by entering the cell, before the first moves again or the red car is out.
 * - No slide is put off without need. Once a slide has been tried, its cells are *asleep* in the later branches, for
 *   that direction, until a vehicle enters them. A slide has to enter a cell that is awake.
 *
 * Besides, an end that led in every plan that fitted the bound is *pledged*: it has to slide sooner or later.
 */
export type Duties = Int32Array[];

/** The ends that are next to their debts. */
export const DEBTORS = 0;
export const PLEDGED = 2;
/** The cells that are asleep for slides in the direction `sign`. */
export const asleepFor = (sign: number): number => 2 + sign;

export function noDuties({ words }: BitBoard): Duties {
  return Array.from([words, words, words, words], (length) => new Int32Array(length));
}

/** How far a slide has to go to enter a cell that is awake. Only free cells sleep. */
export function cellsToAwake(duties: Duties, nose: number, sign: number): number {
  return distanceTo(~duties[asleepFor(sign)][nose >> 5], nose, sign);
}

/** Whether the vehicle is free of debt, and the slide enters a cell that is awake. */
export function isAllowed(duties: Duties, [nose, tail, by]: Slide): boolean {
  const inDebt = duties[DEBTORS][nose >> 5] & ((1 << nose) | (1 << tail));
  return !inDebt && Math.abs(by) >= cellsToAwake(duties, nose, Math.sign(by));
}

/** The duties once the vehicle with these ends has slid `by` cells. */
export function dutiesAfter(before: Duties, board: BitBoard, nose: number, tail: number, by: number): Duties {
  // Not `map`, whose arrays V8 lays out differently once it is optimised, which would undo much compiled code.
  const duties = Array.from(before, (cells) => cells.slice());
  for (let entered = nose + by; entered !== nose; entered -= Math.sign(by)) {
    for (const cell of [entered, board.crossing[entered]]) {
      // It collects from the ends on either side of the cell.
      duties[DEBTORS][cell >> 5] &= ~(0b101 << (cell - 1));
      duties[asleepFor(-1)][cell >> 5] &= ~(1 << cell);
      duties[asleepFor(1)][cell >> 5] &= ~(1 << cell);
    }
  }
  duties[DEBTORS][nose >> 5] |= 1 << (tail + by);
  duties[PLEDGED][nose >> 5] &= ~((1 << nose) | (1 << tail));
  return duties;
}
