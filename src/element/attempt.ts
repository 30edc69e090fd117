import { GameError } from '../core/errors.js';

/** Runs something that may refuse its input. The refusal is handed on, and any other error stays a bug. */
export function attempt<Value>(run: () => Value, refused?: (error: GameError) => unknown): Value | undefined {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    refused?.(error);
  }
}
