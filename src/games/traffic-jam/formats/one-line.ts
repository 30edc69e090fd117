// Reads the two forms that the package writes: the usual form and the long form.
import type { Puzzle } from '../rules/puzzle.js';
import { expected, type Line } from './faults.js';
import { finishPuzzle, readDrawing, readNumber, readVehicle } from './board.js';
import { unescapeId } from './ids.js';

/** Matches every line that `spellPuzzle` writes: 72 cars with the longest ids take under 13,000 characters. */
export const SPELT = /^[\w.~-]{16,13000}$/;

/** A line with more parts than this is not split further: its first parts already overlap, which is an error. */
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

/** The side of the board that a word in the usual form draws. */
export function sideOf(line: Line, word: string): number {
  const side = Math.sqrt(word.length);
  return side % 1 ? expected(line, 'a square number of cells', word.length) : side;
}

export function readLongForm(line: Line, word: string, red?: string): Puzzle {
  const [size, exit, ...items] = word.split('-', MAX_PARTS);
  const [cols, rows] = size.split('x').map(Number);
  const board: Puzzle = { cols, rows, exit: exit as Puzzle['exit'], vehicles: [], walls: [] };
  for (const item of items) {
    const fields = item.split('.');
    if (fields.length === 2)
      board.walls.push({ x: readNumber(line, fields[0]), y: readNumber(line, fields[1]) });
    else if (fields.length === 5) board.vehicles.push(readVehicle(line, fields.map(unescapeId)));
    else expected(line, 'a vehicle or a wall', item);
  }
  return finishPuzzle(line, board, [red ?? board.vehicles[0]?.id]);
}
