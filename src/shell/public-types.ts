// What every element's entry exports besides its own types.

export type { GameErrorCode } from '../engines/errors.js';
export type { Result, Status } from '../engines/game.js';
export type { Recording } from '../engines/recording.js';
export type { GameDetail, GameEventMap, PauseCause, Source } from './events.js';
export type { Label } from './chrome/labels.js';
export type { Best } from './saves/saves.js';
