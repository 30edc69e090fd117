import type { GameName } from './game.js';

/** One thing that was done to a match: the game time, the kind, and its argument if it has one. */
export type RecordedInput =
  | [ms: number, kind: 'start' | 'pause' | 'resume' | 'assist']
  | [ms: number, kind: 'tap' | 'press' | 'release', action: string]
  | [ms: number, kind: 'set', changes: Record<string, unknown>];

/** All that affects the outcome of a game, as plain JSON. It holds no score: replaying it gives that. */
export interface Recording {
  format: number;
  game: GameName;
  options: Record<string, unknown>;
  inputs: RecordedInput[];
  durationMs: number;
}

export type InputKind = RecordedInput[1];

export const FORMAT = 1;
// Past any of these limits a game goes on, but has no recording.
export const MAX_INPUTS = 1_000_000;
export const MAX_DURATION_MS = 86_400_000;
export const MAX_TICKS = 5_000_000;

export function copyJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
