// The two forms that the package writes. This is all that playing needs, so it imports none of the other readers.
import { MAX_BOARD_CHARACTERS } from '../../../core/options.js';
import type { Puzzle } from '../rules/puzzle.js';
import { expected, type Line } from './faults.js';
import { finishPuzzle, MAX_PUZZLES, readDrawing, readNumber, readVehicle } from './lot.js';

/** Any line of `spellPuzzle` passes: 72 cars with the longest ids take under 13,000 characters. */
export const SPELT = /^[\w.~-]{16,13000}$/;

/** More than a lot has cells, so the parts that are read already overlap. */
const MAX_PARTS = 200;

/** Reads a line of `spellPuzzle` or `formatPuzzle`. A fault throws a `GameError`. */
export function readSpelt(text: string): Puzzle {
  const line = { text, number: 1 };
  return isLongForm(text)
    ? readLongForm(line, text)
    : finishPuzzle(line, readDrawing(line, text, sideOf(line, text), []), ['A']);
}

export function isLongForm(word: string): boolean {
  return /^\d+x\d+-(right|left|top|bottom)|\.[hv]\.\d/.test(word);
}

/** Where dots mark the empty cells, `A` need not be the red car. */
function isCommon(word: string): boolean {
  return SPELT.test(word) && (isLongForm(word) || !word.includes('.'));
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
    return lines.length <= MAX_PUZZLES && words.every(isCommon) ? words.map(readSpelt) : null;
  } catch {
    return null;
  }
}

/** The side of the lot that a word in the usual form draws. */
export function sideOf(line: Line, word: string): number {
  const side = Math.sqrt(word.length);
  return side % 1 ? expected(line, 'a square number of cells', word.length) : side;
}

export function readLongForm(line: Line, word: string, red?: string): Puzzle {
  const [size, exit, ...items] = word.split('-', MAX_PARTS);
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
