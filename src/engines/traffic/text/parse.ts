import { GameError, quote } from '../../errors.js';
import { MAX_BOARD_CHARACTERS } from '../../options.js';
import type { Puzzle } from '../puzzle.js';
import { readGrid, readGridWithExit } from './grid.js';
import { isComment, splitLines } from './lines.js';
import { readCards, readJams, readTable } from './lists.js';
import { readCommonText } from './one-line.js';
import { readPack } from './pack.js';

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
  if (text.length > MAX_BOARD_CHARACTERS) {
    throw new GameError('over-limit', `The text has more than ${MAX_BOARD_CHARACTERS} characters`);
  }
  const common = !red && readCommonText(text);
  if (common) return common;
  const all = splitLines(text);
  const lines = all.filter((line) => !isComment(line));
  if (!lines.length) throw new GameError('bad-board', 'The text has no puzzle');
  // The most distinctive shapes come first, so that a title cannot pass for a puzzle.
  // In tables and grids # can be an id, so they pick out the comments themselves.
  return (
    readTable(all, red) ??
    readJams(lines, red) ??
    readCards(lines, red) ??
    readPack(lines, red) ??
    readGridWithExit(lines, red) ??
    readGrid(all, red)
  );
}

/** Like `parsePuzzles`, for a text that has to hold exactly one. */
export function parsePuzzle(text: string, options?: ParseOptions): Puzzle {
  const puzzles = parsePuzzles(text, options);
  if (puzzles.length > 1) throw new GameError('bad-board', `The text has ${puzzles.length} puzzles, not one`);
  return puzzles[0];
}
