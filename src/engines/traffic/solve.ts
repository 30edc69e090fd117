import { walk } from './harder.js';
import { checkPuzzle, isSolved, type Move, type Puzzle } from './puzzle.js';
import { runInSlices, runToEnd, type Search, type SliceOptions } from './slices.js';

export type { Progress } from './slices.js';
export type Solution =
  | { status: 'solved'; moves: Move[]; optimal: boolean; explored: number }
  | { status: 'unsolvable' | 'gave-up'; explored: number };
export interface SolveOptions {
  metric?: 'moves' | 'steps';
  maxMemoryMb?: number;
}

export function* searchSolution(puzzle: Puzzle, options: SolveOptions = {}): Search<Solution> {
  checkPuzzle(puzzle);
  let explored = 0;
  for (let visit of walk([puzzle], options.metric === 'steps' ? 1 : 12)) {
    if (isSolved(visit.puzzle)) {
      const moves: Move[] = [];
      for (; visit.from; visit = visit.from) moves.unshift(visit.move!);
      return { status: 'solved', moves, optimal: true, explored };
    }
    if (++explored > 200_000) return { status: 'gave-up', explored };
    if (explored % 64 === 0) yield { explored, best: null };
  }
  return { status: 'unsolvable', explored };
}

export function solve(puzzle: Puzzle, options?: SolveOptions): Solution {
  return runToEnd(searchSolution(puzzle, options));
}

export function solveAsync(puzzle: Puzzle, options: SolveOptions & SliceOptions = {}): Promise<Solution> {
  return runInSlices(searchSolution(puzzle, options), options);
}
