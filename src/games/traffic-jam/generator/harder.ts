import { GameError } from '../../../core/errors.js';
import { checkPuzzle, type Puzzle } from '../rules/puzzle.js';
import type { Progress, Search } from '../solver/slices.js';
import { BreadthFirst } from '../solver/breadth-first.js';
import { BitBoard } from '../solver/bit-board.js';
import { DEFAULT_MEMORY_MB } from '../solver/positions.js';

/** A puzzle with its proven fewest moves. */
export interface Rated {
  puzzle: Puzzle;
  moves: number;
}

/**
 * Finds every position that the vehicles can reach, and then walks back from the solved ones, as far as it can
 * or `maxMoves`. Gives null if none is solved, and `full` if they do not fit the memory.
 */
export function* findFarthest(
  puzzle: Puzzle,
  maxMoves: number,
  maxMemoryMb: number,
  progress: Progress,
): Search<Rated | null | 'full'> {
  const board = new BitBoard(puzzle);
  if (board.hopeless) return null;
  const search = new BreadthFirst(board, maxMemoryMb);
  const { positions } = search;
  try {
    if ((yield* search.survey(progress, Infinity)) === 'full') return 'full';
    yield* search.restartFromExit(progress);
    if (!positions.count) return null;
    yield* search.survey(progress, maxMoves);
    return { puzzle: board.puzzleAt(positions.trail().pop()!), moves: search.depth };
  } finally {
    positions.release();
  }
}

/** The position farthest from a solution that these vehicles can reach, or null if there is no solution. */
export function* findHardest(puzzle: Puzzle, maxMemoryMb = DEFAULT_MEMORY_MB): Search<Rated | null> {
  checkPuzzle(puzzle);
  const hardest = yield* findFarthest(puzzle, Infinity, maxMemoryMb, { explored: 0, best: null });
  if (hardest !== 'full') return hardest;
  throw new GameError('over-limit', `These vehicles can reach more positions than fit in ${maxMemoryMb} MB`);
}
