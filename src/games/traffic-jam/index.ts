// What the `engines` entry exports of this game.
import { withBots, type Game } from '../../core/game.js';
import { trafficBots } from './bots/bots.js';
import { withAnyPuzzle } from './rules/choose.js';
import { trafficRules, type TrafficAction, type TrafficOptions, type TrafficState } from './rules/game.js';

export type { TrafficAction, TrafficOptions, TrafficState };
export { generate, generateAsync, solve, solveAsync } from './solver/checked-searches.js';
export type { GenerateOptions } from './generator/generate.js';
export { applyMove, legalMoves, type Move, type Puzzle, type Vehicle } from './rules/puzzle.js';
export type { Progress as SearchProgress, Solution, SolveOptions } from './solver/solve.js';
export { checkSolution, type SolutionCheck } from './rules/solution.js';
export { formatPuzzle, parsePuzzle, parsePuzzles } from './formats/index.js';
export { parseMoves } from './formats/moves.js';

/** Traffic Jam, to hand to `Match` or `verify`. */
export const trafficJam: Game<TrafficOptions, TrafficState, TrafficAction> = withBots(
  withAnyPuzzle(trafficRules),
  trafficBots,
);
