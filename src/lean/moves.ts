import { GameError } from '../engines/errors.js';

export const looksLikeMoves = (): boolean => false;

export function parseMoves(): never {
  throw new GameError('load-failed', 'A list of moves as text needs loader.js');
}
