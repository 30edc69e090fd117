import { findHardest, type Rated } from '../../engines/traffic/harder.js';
import type { Puzzle } from '../../engines/traffic/puzzle.js';
import { runInSlices, type SliceOptions } from '../../engines/traffic/slices.js';

export { solveAsync } from '../../engines/traffic/solve.js';

export function findHardestAsync(puzzle: Puzzle, options: SliceOptions): Promise<Rated | null> {
  return runInSlices(findHardest(puzzle), options);
}
