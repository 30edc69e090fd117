// The public functions for puzzle text. They check their arguments, since callers may pass anything.
import { GameError, quote } from '../../../core/errors.js';
import type { Puzzle } from '../rules/puzzle.js';
import { parsePuzzles as readPuzzles } from './parse.js';

export { formatPuzzle, spellPuzzle } from './format.js';

export interface ParseOptions {
  /** The id of the red car, in place of the one that the format implies. */
  red?: string;
}

/** Every puzzle in a text, whose shape decides its format. A fault throws a `GameError` with its cause and place. */
export function parsePuzzles(text: string, options?: ParseOptions): Puzzle[] {
  const red = options?.red ?? undefined;
  if (red !== undefined && typeof red !== 'string') {
    throw new GameError('bad-option', `red must be an id, not ${quote(red)}`);
  }
  if (typeof text !== 'string') throw new GameError('bad-board', `Puzzle text is needed, not ${quote(text)}`);
  return readPuzzles(text, red || undefined);
}

/** Like `parsePuzzles`, for a text that has to hold exactly one. */
export function parsePuzzle(text: string, options?: ParseOptions): Puzzle {
  const puzzles = parsePuzzles(text, options);
  if (puzzles.length > 1) throw new GameError('bad-board', `The text has ${puzzles.length} puzzles, not one`);
  return puzzles[0];
}
