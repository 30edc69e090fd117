// The types that every element's entry exports besides its own.

export type { GameErrorCode } from '../core/errors.js';
export type { Result, Status } from '../core/game.js';
export type { Recording } from '../core/recording.js';
export type { GameDetail, GameEventMap, PauseCause, Source } from './events.js';
export type { Label } from './ui/labels.js';
export type { Stats } from './storage/statistics.js';
export type { Best } from './storage/store.js';
