// What the `engines` entry exports of this game.
import { withBots, type Game } from '../game.js';
import { trafficBots } from './bots.js';
import { withAnyPuzzle } from './choose.js';
import { trafficRules, type TrafficAction, type TrafficOptions, type TrafficState } from './game.js';

export type { TrafficAction, TrafficOptions, TrafficState };
export { generate, generateAsync, solve, solveAsync } from './checked-searches.js';
export type { GenerateOptions } from './generate.js';
export { applyMove, legalMoves, type Move, type Puzzle, type Vehicle } from './puzzle.js';
export type { Progress as SearchProgress, Solution, SolveOptions } from './solve.js';
export { checkSolution, type SolutionCheck } from './solution.js';
export { formatPuzzle, parsePuzzle, parsePuzzles } from './text/index.js';
export { parseMoves } from './text/moves.js';

/** Traffic Jam, to hand to `Match` or `verify`. */
export const trafficJam: Game<TrafficOptions, TrafficState, TrafficAction> = /* @__PURE__ */ withBots(
  /* @__PURE__ */ withAnyPuzzle(trafficRules),
  trafficBots,
);
