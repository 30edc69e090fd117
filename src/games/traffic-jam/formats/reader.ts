// What the readers of other people's formats share.
import { GameError } from '../../../core/errors.js';
import type { Puzzle, Vehicle } from '../rules/puzzle.js';
import type { Line } from './faults.js';
import { MAX_PUZZLES } from './board.js';

/** What a reader is told in advance: the caller's choice of red car, and a size that the text gave elsewhere. */
export interface Known {
  red?: string;
  cols?: number;
  rows?: number;
}

/** Reads one format, or returns undefined if the text has another shape. */
export type Reader = (lines: Line[], known: Known) => Puzzle[] | undefined;

/** The fewest characters of a one-line puzzle: a 4 by 4 board in the usual form. No row of a grid is this long. */
export const SHORTEST_PUZZLE = 16;

export function limitPuzzles(count: number): void {
  if (count > MAX_PUZZLES) throw new GameError('over-limit', `The text has more than ${MAX_PUZZLES} puzzles`);
}

/** Whether a vehicle lies where the red car belongs, in the formats that do not mark the exit. */
export function facesExit({ rows }: Puzzle, { axis, y, length }: Vehicle): boolean {
  return axis === 'x' && length > 1 && y === (rows - 1) >> 1;
}

/** Tries the tests in order, and returns the ids of the vehicles that pass the first test to match any. */
export function likeliest({ vehicles }: Puzzle, ...tests: ((vehicle: Vehicle) => boolean)[]): string[] {
  return vehicles.filter(tests.find((test) => vehicles.some(test)) ?? tests[0]).map(({ id }) => id);
}

/** Whether a text names the red car in one of the usual ways. */
export function hasRedName({ id }: Vehicle): boolean {
  return /^([XA0xR]|[r*@#]|[Rr]ed|RED)$/.test(id);
}
