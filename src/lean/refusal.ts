import { GameError } from '../engines/errors.js';
import type { Parts } from '../shell/definition.js';

export function refusal(what: string): GameError {
  return new GameError('load-failed', `${what} needs loader.js`);
}

/** Gives a check that tells the page, the first time that it has asked for this. */
export function refuseOnce({ page }: Parts, what: string, asked: () => unknown): () => void {
  let timerId = 0;
  return () => {
    // Later, since there may be no game yet for the event to speak of.
    if (asked()) timerId ||= setTimeout(page.report, 0, refusal(what));
  };
}
