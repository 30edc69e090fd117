import { keywordOption, numberOption, readOptions } from '../options.js';
import { checkPuzzle, isSolved, type Move, type Puzzle } from './puzzle.js';
import { runWithOptions, runToEnd, type Progress, type Search, type SliceOptions } from './slices.js';
import { BestFirst } from './solver/best-first.js';
import { BreadthFirst } from './solver/breadth-first.js';
import { Lot } from './solver/lot.js';
import { DEFAULT_MEMORY_MB, MAX_MEMORY_MB } from './solver/positions.js';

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

/** More than any search can reach, yet a small integer, which JavaScript engines are quick with. */
const MAX_DEPTH = 1e9;

/** Stands for a greed in `ATTEMPTS`. */
const BREADTH_FIRST = 0;
/** Nearly every small puzzle ends within this, and there breadth-first search is by far the quickest. */
const BREADTH_FIRST_MB = 8;

/**
 * The searches to try in turn, until one gives a proof. Each looks only for solutions shorter than the best so
 * far, so the brief, greedy ones make the proof cheap. The last is for when the proof does not fit.
 */
const ATTEMPTS: readonly (readonly [greed: number, shareOfMemory: number])[] = [
  [BREADTH_FIRST, 1],
  [8, 1],
  [3, 0.05],
  [2.5, 0.05],
  [2, 0.05],
  [1.5, 0.07],
  [1, 1],
  [2.5, 0.4],
];

/** The search behind `solve` and `solveAsync`. A bad puzzle or option throws at its first step. */
export function* searchSolution(puzzle: Puzzle, options: SolveOptions = {}): Search<Solution> {
  checkPuzzle(puzzle);
  const { metric, maxMemoryMb } = readOptions<SolveOptions>(
    {
      metric: keywordOption('moves', ['moves', 'steps']),
      maxMemoryMb: numberOption(DEFAULT_MEMORY_MB, 0.01, MAX_MEMORY_MB),
    },
    options,
  );
  const bySteps = metric === 'steps';
  const lot = new Lot(puzzle);
  const progress: Progress = { explored: 0, best: null };
  let moves: Move[] | null = isSolved(puzzle) ? [] : null;
  let proven = !!moves || lot.hopeless;

  for (const [greed, shareOfMemory] of ATTEMPTS) {
    if (proven) break;
    const search =
      greed === BREADTH_FIRST
        ? new BreadthFirst(lot, Math.min(maxMemoryMb, BREADTH_FIRST_MB), bySteps)
        : new BestFirst(lot, maxMemoryMb * shareOfMemory, bySteps, greed);
    const outcome = yield* search.run(progress, (progress.best ?? MAX_DEPTH) - 1);
    if (outcome === 'solved') {
      progress.moves = moves = lot.movesAlong(search.positions.trail());
      progress.best = moves.reduce((sum, { by }) => sum + (bySteps ? Math.abs(by) : 1), 0);
    }
    search.positions.release();
    proven = outcome === 'exhausted' || (outcome === 'solved' && greed <= 1);
  }

  const { explored } = progress;
  if (moves) return { status: 'solved', moves, optimal: proven, explored };
  return { status: proven ? 'unsolvable' : 'gave-up', explored };
}

/** Finds a shortest solution. Where no proof fits the memory, it returns the shortest that it could find. */
export function solve(puzzle: Puzzle, options?: SolveOptions): Solution {
  return runToEnd(searchSolution(puzzle, options));
}

/** Like `solve`, with the same result, but in slices of a few milliseconds. */
export function solveAsync(puzzle: Puzzle, options?: SolveOptions & SliceOptions): Promise<Solution> {
  return runWithOptions((rest) => searchSolution(puzzle, rest), options);
}
