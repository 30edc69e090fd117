import { findHardest, type Rated } from '../generator/harder.js';
import type { Puzzle } from '../rules/puzzle.js';
import { runInSlices, type SliceOptions } from '../solver/slices.js';

export { solveAsync } from '../solver/solve.js';

export function findHardestAsync(puzzle: Puzzle, options: SliceOptions): Promise<Rated | null> {
  return runInSlices(findHardest(puzzle), options);
}
