import type { GameName } from './game.js';

/** One thing that was done to a match: the game time, the kind, and its argument if it has one. */
export type RecordedInput =
  | [ms: number, kind: 'start' | 'pause' | 'resume' | 'assist']
  | [ms: number, kind: 'tap' | 'press' | 'release', action: string]
  | [ms: number, kind: 'set', changes: Record<string, number>];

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
export const MAX_INPUTS = 1_000_000;
export const MAX_DURATION_MS = 86_400_000;
export const MAX_TICKS = 5_000_000;

export function copyJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** In a game for two, the second side's actions are spelt like `2:left`. */
export function isSecondSide(action: unknown): boolean {
  return typeof action === 'string' && action.startsWith('2:');
}

/** The inputs of a match in progress. */
export class InputLog {
  // Three slots an input: a million little arrays would take several times the memory.
  #slots: unknown[] = [];

  get length(): number {
    return this.#slots.length / 3;
  }

  add(ms: number, kind: InputKind, argument: unknown): void {
    this.#slots.push(ms, kind, argument);
  }

  /** A copy of those from an index on, which the caller may change. */
  list(from: number): RecordedInput[] {
    return Array.from({ length: this.length - from }, (_, i) => {
      const slot = 3 * (from + i);
      const input = this.#slots.slice(slot, slot + 3);
      if (input[2] === undefined) input.pop();
      else if (input[1] === 'set') input[2] = copyJson(input[2]);
      return input as RecordedInput;
    });
  }
}
