import type { Puzzle } from '../rules/puzzle.js';
import { parsePuzzles } from '../formats/parse.js';

export { looksLikeMoves, parseMoves } from '../formats/moves.js';

/** Like `parsePuzzles`, for people who can change the text but have no options to pass. */
export function readPuzzles(text: string): Puzzle[] {
  try {
    return parsePuzzles(text);
  } catch (error) {
    const fault = error as Error;
    fault.message = fault.message.replace('choose with the option red', 'give the other one a new letter');
    throw fault;
  }
}
