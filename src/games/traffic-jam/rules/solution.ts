import { GameError, quote } from '../../../core/errors.js';
import { readMove } from './engine.js';
import {
  countMove,
  checkPuzzle,
  isSolved,
  roomAhead,
  slide,
  WALL,
  type Move,
  type Puzzle,
} from './puzzle.js';

/** The first move that the rules refuse, and why. */
export interface Stop {
  move: Move;
  /** There is no such vehicle, it lies the other way, or something is in its way. */
  cause: 'unknown' | 'axis' | 'vehicle' | 'wall' | 'edge';
  /** The id of the vehicle in its way. */
  blocker?: string;
}

/** How far a list of moves gets. */
export interface Route {
  /** Those before the first illegal one. */
  moves: Move[];
  /** The start, and the position after each of `moves`. */
  positions: Puzzle[];
  stop: Stop | null;
}

/** What a list of moves comes to. The counts end before the first illegal move. */
export interface SolutionCheck {
  /** Every move is legal, and the red car ends at the gap. */
  solved: boolean;
  /** As the game counts them: successive slides of one vehicle are one move. */
  moves: number;
  /** The cells slid in all. */
  steps: number;
  /** The index of the first illegal move, from 0. */
  illegalAt: number | null;
}

const MAX_MOVES = 100_000;

function notMoves(what: unknown): never {
  throw new GameError('bad-action', `A solution is a list of moves, not ${quote(what)}`);
}

function findStop(puzzle: Puzzle, move: Move, axis: unknown): Stop | null {
  const vehicle = puzzle.vehicles.find(({ id }) => id === move.id);
  if (!vehicle) return { move, cause: 'unknown' };
  if (axis && axis !== vehicle.axis) return { move, cause: 'axis' };
  const { cells, blocker } = roomAhead(puzzle, vehicle, Math.sign(move.by));
  if (Math.abs(move.by) <= cells) return null;
  if (blocker >= 0) return { move, cause: 'vehicle', blocker: puzzle.vehicles[blocker].id };
  return { move, cause: blocker === WALL ? 'wall' : 'edge' };
}

/** Makes moves, as objects or spelt like `B+2`, until one is illegal. Anything that is not a move throws a `GameError`. */
export function followMoves(start: Puzzle, given: readonly unknown[]): Route {
  if (!Array.isArray(given)) notMoves(given);
  if (given.length > MAX_MOVES) throw new GameError('over-limit', `There are more than ${MAX_MOVES} moves`);
  const moves = Array.from(given, (spelt) => {
    const move = readMove(spelt);
    return move?.by ? move : notMoves(spelt);
  });
  const positions = [start];
  for (const [i, move] of moves.entries()) {
    const stop = findStop(positions[i], move, (given[i] as { axis?: unknown }).axis);
    if (stop) return { moves: moves.slice(0, i), positions, stop };
    positions.push(slide(positions[i], move));
  }
  return { moves, positions, stop: null };
}

/** Marks a list of moves, as objects or spelt like `B+2`. An illegal move is a result, not an error. */
export function checkSolution(puzzle: Puzzle, moves: readonly (Move | string)[]): SolutionCheck {
  checkPuzzle(puzzle);
  const route = followMoves(puzzle, moves);
  const counted: Move[] = [];
  for (const move of route.moves) countMove(counted, move);
  return {
    solved: !route.stop && isSolved(route.positions[route.moves.length]),
    moves: counted.length,
    steps: route.moves.reduce((sum, { by }) => sum + Math.abs(by), 0),
    illegalAt: route.stop && route.moves.length,
  };
}
