export type { Cell } from './engines/cell.js';
export { GameError, type GameErrorCode } from './engines/errors.js';
export type { Game, GameName, Result, Status } from './engines/game.js';
export { Match } from './engines/match.js';
export { formatRecording, parseRecording } from './engines/playback.js';
export { Random } from './engines/random.js';
export type { RecordedInput, Recording } from './engines/recording.js';
export { verify, type VerifyOptions, type VerifyResult } from './engines/verify.js';

export * from './engines/snake/index.js';
export * from './engines/tetris/index.js';
export * from './engines/traffic/index.js';
