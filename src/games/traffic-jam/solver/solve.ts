import { checkPuzzle, isSolved, type Move, type Puzzle } from '../rules/puzzle.js';
import { runInSlices, type Progress, type Search, type SliceOptions } from './slices.js';
import { BitBoard } from './bit-board.js';
import { DEFAULT_MEMORY_MB } from './positions.js';
import { findShortest } from './strategy.js';

export type { Progress } from './slices.js';

/** `optimal: true` and `unsolvable` are proofs. `gave-up` means that no solution was found within the memory. */
export type Solution =
  | { status: 'solved'; moves: Move[]; optimal: boolean; explored: number }
  | { status: 'unsolvable' | 'gave-up'; explored: number };

export interface SolveOptions {
  /** What to use the fewest of: `moves` (the default) slide a vehicle any distance, `steps` one cell. */
  metric?: 'moves' | 'steps';
  /** The memory for the search's tables, which also bounds its time. The default is 256. */
  maxMemoryMb?: number;
}

/** The search behind `solve`, for options that are known to be sound. A bad puzzle throws at its first step. */
export function* searchSolution(
  puzzle: Puzzle,
  { metric, maxMemoryMb = DEFAULT_MEMORY_MB }: SolveOptions = {},
): Search<Solution> {
  checkPuzzle(puzzle);
  const board = new BitBoard(puzzle);
  const progress: Progress = { explored: 0, best: null };
  if (isSolved(puzzle)) progress.moves = [];
  const proven =
    !!progress.moves ||
    board.hopeless ||
    (yield* findShortest(board, metric === 'steps', maxMemoryMb, progress));
  const { moves, explored } = progress;
  if (moves) return { status: 'solved', moves, optimal: proven, explored };
  return { status: proven ? 'unsolvable' : 'gave-up', explored };
}

/** For callers whose options are known to be sound. The `engines` entry has the form that checks them. */
export function solveAsync(puzzle: Puzzle, options: SolveOptions & SliceOptions): Promise<Solution> {
  return runInSlices(searchSolution(puzzle, options), options);
}
