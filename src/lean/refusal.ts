import { GameError } from '../engines/errors.js';

export function refusal(what: string): GameError {
  return new GameError('load-failed', `${what} needs loader.js`);
}
