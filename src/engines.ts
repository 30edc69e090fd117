export type { Cell } from './engines/cell.js';
export { GameError, type GameErrorCode } from './engines/errors.js';
export type { Game, GameName, Result, Status } from './engines/game.js';
export { Match } from './engines/match.js';
export { Random } from './engines/random.js';
export type { RecordedInput, Recording } from './engines/recording.js';
export { verify, type VerifyOptions, type VerifyResult } from './engines/verify.js';

export { Direction } from './engines/snake/direction.js';
export { snake, type SnakeOptions, type SnakeState } from './engines/snake/game.js';
export { Item } from './engines/snake/item.js';
export { GameState, Level } from './engines/snake/level.js';
export { Snake } from './engines/snake/snake.js';

export { tetris, type TetrisAction, type TetrisOptions, type TetrisState } from './engines/tetris/game.js';

export {
  trafficJam,
  type TrafficAction,
  type TrafficOptions,
  type TrafficState,
} from './engines/traffic/game.js';
export { generate, generateAsync, type GenerateOptions } from './engines/traffic/generate.js';
export { applyMove, legalMoves, type Move, type Puzzle, type Vehicle } from './engines/traffic/puzzle.js';
export {
  solve,
  solveAsync,
  type Progress as SearchProgress,
  type Solution,
  type SolveOptions,
} from './engines/traffic/solve.js';
export { formatPuzzle, parsePuzzle, parsePuzzles } from './engines/traffic/text/index.js';
