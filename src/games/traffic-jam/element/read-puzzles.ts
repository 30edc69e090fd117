import { parsePuzzles } from '../formats/parse.js';
import type { Puzzle } from '../rules/puzzle.js';

/** Like `parsePuzzles`, with errors for people who can change the text but have no options to pass. */
export function readPuzzles(text: string): Puzzle[] {
  try {
    return parsePuzzles(text);
  } catch (thrown) {
    const error = thrown as Error;
    error.message = error.message.replace('choose with the option red', 'give the other one a new letter');
    throw error;
  }
}
