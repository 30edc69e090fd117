// The two forms that the package writes. This is all that playing needs, so it imports none of the other readers.
import { MAX_BOARD_CHARACTERS } from '../../options.js';
import type { Puzzle } from '../puzzle.js';
import { expected, type Line } from './faults.js';
import { finishPuzzle, MAX_PUZZLES, readDrawing, readNumber, readVehicle } from './lot.js';

/** Any line of `spellPuzzle` passes: 72 cars with the longest ids take under 13,000 characters. */
export const SPELT = /^[\w.~-]{16,13000}$/;

/** Reads a line of `spellPuzzle` or `formatPuzzle`. A fault throws a `GameError`. */
export function readSpelt(text: string): Puzzle {
  return readWord({ text, number: 1 }, text);
}

/**
 * Reads a faultless text of one puzzle a line, with or without a number on either side. For any other text it
 * gives null: then `parsePuzzles` reads it, or names the fault.
 */
export function readCommonText(text: string): Puzzle[] | null {
  if (text.length > MAX_BOARD_CHARACTERS) return null;
  const lines = text.trim().split(/[\r\n]\s*/, MAX_PUZZLES + 1);
  const words = lines.map((line) => /^(?:\d+\s+)?(\S+)(?:\s+\d+)?\s*$/.exec(line)?.[1] ?? '');
  try {
    return lines.length <= MAX_PUZZLES && words.every((word) => SPELT.test(word))
      ? words.map(readSpelt)
      : null;
  } catch {
    return null;
  }
}

/** A puzzle in the usual or the long form. */
export function readWord(line: Line, word: string, red?: string): Puzzle {
  return /^\d+x\d+-/.test(word) ? readLongForm(line, word, red) : readUsualForm(line, word, red);
}

function readUsualForm(line: Line, word: string, red = 'A'): Puzzle {
  const side = Math.sqrt(word.length);
  if (side % 1) expected(line, 'a square number of cells', word.length);
  return finishPuzzle(line, readDrawing(line, word, side, [red]), [red]);
}

function readLongForm(line: Line, word: string, red?: string): Puzzle {
  const [size, exit, ...items] = word.split('-');
  const [cols, rows] = size.split('x').map(Number);
  const lot: Puzzle = { cols, rows, exit: exit as Puzzle['exit'], vehicles: [], walls: [] };
  for (const item of items) {
    const fields = item.split('.');
    if (fields.length === 2)
      lot.walls.push({ x: readNumber(line, fields[0]), y: readNumber(line, fields[1]) });
    else if (fields.length === 5) lot.vehicles.push(readVehicle(line, fields.map(unescapeId)));
    else expected(line, 'a vehicle or a wall', item);
  }
  return finishPuzzle(line, lot, [red ?? lot.vehicles[0]?.id]);
}

function unescapeId(text: string): string {
  return text.replace(/~([\da-f]{4})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}
