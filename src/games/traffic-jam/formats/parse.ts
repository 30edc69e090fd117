import { GameError } from '../../../core/errors.js';
import { MAX_BOARD_CHARACTERS } from '../../../core/options.js';
import type { Puzzle } from '../rules/puzzle.js';
import { MAX_PUZZLES } from './board.js';
import { KNOWN_LAYOUTS } from './faults.js';
import { readGrid, readGridWithExit, refuseBlankColumn } from './grid.js';
import { isComment, MAX_PUZZLE_LINES, splitLines } from './lines.js';
import { readJams, readTable } from './lists.js';
import { readBareList } from './bare-list.js';
import { readJson } from './json.js';
import { isLongForm, readSpelt, SPELT } from './one-line.js';
import { joinRows, readPack } from './pack.js';
import type { Reader } from './reader.js';

/**
 * Reads one puzzle a line as the package writes them, with or without a number on either side. Nearly all large
 * packs look like this, and nothing in them has to be worked out. Any other text, or any fault, gives undefined.
 */
function readPlainPack(text: string): Puzzle[] | undefined {
  const lines = text.trim().split(/[\r\n]\s*/, MAX_PUZZLES + 1);
  const words = lines.map((line) => /^(?:\d+\s+)?(\S+)(?:\s+\d+)?\s*$/.exec(line)?.[1] ?? '');
  // Where dots mark the empty cells, `A` need not be the red car.
  const isPlain = (word: string): boolean => SPELT.test(word) && (isLongForm(word) || !word.includes('.'));
  if (lines.length > MAX_PUZZLES || !words.every(isPlain)) return;
  try {
    return words.map(readSpelt);
  } catch {
    // `readPack` finds the fault again, and knows its line.
    return;
  }
}

/** A list without a header can pass for a grid, since its columns repeat values. So a faulty grid is tried as a list. */
const readGridOrList: Reader = (all, known) => {
  // A line that starts with # is a comment, unless the fields of a vehicle called # follow.
  const lines = all.filter(
    (line) => !isComment(line) || /^\W*#[\s,;"]+[\dhv|-]\W.*\d/i.test(line.text.slice(0, 40)),
  );
  try {
    const puzzles = readGrid(all, known);
    if (puzzles) return puzzles;
  } catch (error) {
    const puzzles = readBareList(lines, known, 3);
    if (puzzles) return puzzles;
    throw error;
  }
  return readBareList(lines, known, 1);
};

const readLines: Reader = (all, known) => {
  if (!all.length) return;
  const lines = all.filter((line) => !isComment(line));
  // The most distinctive shapes come first. Where # can be an id, a reader picks out the comments itself.
  return (
    readTable(all, known) ??
    readJams(lines, known) ??
    readPack(lines, known) ??
    readGridWithExit(lines, known) ??
    readGridOrList(all, known) ??
    (lines.length > MAX_PUZZLE_LINES ? undefined : readPack(lines.map(joinRows), known))
  );
};

/** Every puzzle in a text, whose shape decides its format. `red` names the red car. The caller checks the types. */
export function parsePuzzles(text: string, red?: string): Puzzle[] {
  if (text.length > MAX_BOARD_CHARACTERS) {
    throw new GameError('over-limit', `The text has more than ${MAX_BOARD_CHARACTERS} characters`);
  }
  const pack = !red && readPlainPack(text);
  if (pack) return pack;
  const known = { red };
  const puzzles = readJson(text, known, readLines) ?? readLines(splitLines(text), known);
  if (puzzles?.length) return puzzles;
  // Blank fields explain why a CSV has no shape that a reader knows.
  splitLines(text).slice(0, MAX_PUZZLE_LINES).forEach(refuseBlankColumn);
  throw new GameError('bad-board', `The text has no puzzle in a known layout. ${KNOWN_LAYOUTS}`);
}
