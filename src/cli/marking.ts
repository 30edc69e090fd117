// Marks one answer to one puzzle.
import { checkSolution, formatMoves, parseMoves, type Puzzle } from '../games/traffic-jam/index.js';
import { followMoves, type Stop } from '../games/traffic-jam/rules/solution.js';
import { isInputError } from './command.js';

export interface Mark {
  verdict: 'solved' | 'unsolved' | 'illegal' | 'missing' | 'unreadable';
  /** As the game counts them, up to the first illegal one. */
  moves: number | null;
  /** The place of the first illegal move in the list, from 1. */
  illegalMove: number | null;
  note: string;
}

export function withoutMoves(verdict: Mark['verdict'], note: string): Mark {
  return { verdict, moves: null, illegalMove: null, note };
}

function describeStop({ move: { id }, cause, blocker }: Stop): string {
  if (cause === 'unknown') return `there is no vehicle ${id}`;
  if (cause === 'axis') return `${id} does not slide that way`;
  return `${id} is blocked by ${blocker ?? (cause === 'wall' ? 'a wall' : 'the edge')}`;
}

export function markAnswer(puzzle: Puzzle, text: string | null): Mark {
  try {
    const given = parseMoves(text ?? '');
    const { solved, moves, illegalAt } = checkSolution(puzzle, given);
    if (solved) return { verdict: 'solved', moves, illegalMove: null, note: '' };
    if (!given.length) return withoutMoves('missing', 'There are no moves');
    if (illegalAt === null) {
      return { verdict: 'unsolved', moves, illegalMove: null, note: 'The red car is not at the exit' };
    }
    const stop = followMoves(puzzle, given).stop!;
    const note = `Move ${illegalAt + 1}, ${formatMoves([stop.move])}: ${describeStop(stop)}`;
    return { verdict: 'illegal', moves, illegalMove: illegalAt + 1, note };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return withoutMoves('unreadable', error.message);
  }
}
