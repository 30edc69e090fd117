// What the `engines` entry exports of this game.
export { trafficJam } from './rules/choose.js';
export type { TrafficAction, TrafficOptions, TrafficState } from './rules/game.js';
export { generate, generateAsync, solve, solveAsync } from './solver/checked-searches.js';
export type { GenerateOptions } from './generator/generate.js';
export { applyMove, legalMoves, type Move, type Puzzle, type Vehicle } from './rules/puzzle.js';
export type { Progress as SearchProgress, Solution, SolveOptions } from './solver/solve.js';
export { checkSolution, type SolutionCheck } from './rules/solution.js';
export { formatPuzzle, parsePuzzle, parsePuzzles } from './formats/index.js';
export { formatMoves, parseMoves } from './formats/moves.js';
