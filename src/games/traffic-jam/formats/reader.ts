// What the readers of other people's formats share.
import { GameError } from '../../../core/errors.js';
import type { Puzzle, Vehicle } from '../rules/puzzle.js';
import type { Line } from './faults.js';
import { MAX_PUZZLES } from './lot.js';

/** What is known beside the lines: the caller's choice of red car, and a size that stood around them. */
export interface Known {
  red?: string;
  cols?: number;
  rows?: number;
}

/** Reads one format, or returns undefined if the text has another shape. */
export type Reader = (lines: Line[], known: Known) => Puzzle[] | undefined;

/** A 4 by 4 lot in the usual form. The long form is never shorter, and a row of a grid never as long. */
export const SHORTEST_PUZZLE = 16;

export function limitPuzzles(count: number): void {
  if (count > MAX_PUZZLES) throw new GameError('over-limit', `The text has more than ${MAX_PUZZLES} puzzles`);
}

/** Whether a vehicle lies where the red car belongs, in the formats that do not mark the exit. */
export function facesExit({ rows }: Puzzle, { axis, y, length }: Vehicle): boolean {
  return axis === 'x' && length > 1 && y === (rows - 1) >> 1;
}

/** The ids that pass the first test that any vehicle passes. */
export function likeliest({ vehicles }: Puzzle, ...tests: ((vehicle: Vehicle) => boolean)[]): string[] {
  return vehicles.filter(tests.find((test) => vehicles.some(test)) ?? tests[0]).map(({ id }) => id);
}

/** Whether a text names the red car in one of the usual ways. */
export function hasRedName({ id }: Vehicle): boolean {
  return /^([XA0xR]|[r*@#]|[Rr]ed|RED)$/.test(id);
}
