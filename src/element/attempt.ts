import { GameError } from '../core/errors.js';

/** Runs code that may refuse its input with a `GameError`, which goes to `onError`. Any other error is a bug, and is thrown. */
export function attempt<Value>(run: () => Value, onError?: (error: GameError) => unknown): Value | undefined {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    onError?.(error);
  }
}
