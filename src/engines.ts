export type { Cell } from './core/cell.js';
export { GameError, type GameErrorCode } from './core/errors.js';
export type { Game, GameName, Goal, Result, Status } from './core/game.js';
export { Match } from './core/match.js';
export { formatRecording, parseRecording } from './core/read-recording.js';
export { Random } from './core/random.js';
export type { RecordedInput, Recording } from './core/recording.js';
export { verify, type VerifyOptions, type VerifyResult } from './games/verify.js';

export * from './games/snake/index.js';
export * from './games/tetris/index.js';
export * from './games/traffic-jam/index.js';
