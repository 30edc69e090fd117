import type { Puzzle } from '../puzzle.js';
import { expected, findOpening, wordsOf, type Line } from './lines.js';
import { finishPuzzle, limitPuzzles, readDrawing, readNumber, readVehicle, type Reader } from './lot.js';

/** A 4 by 4 lot in the usual form. The long form is never shorter, and a row of a grid never as long. */
const SHORTEST_PUZZLE = 16;

/** One puzzle a line, in the usual or the long form, with any numbers around it. */
export const readPack: Reader = (lines, red) => {
  const first = findOpening(lines, (line) =>
    wordsOf(line).some((word) => word.length >= SHORTEST_PUZZLE && !/\s/.test(word)),
  );
  if (first < 0) return;
  limitPuzzles(lines.length - first);
  return lines.slice(first).map((line) => {
    const [word, extra] = wordsOf(line).filter((it) => Number.isNaN(Number(it)));
    if (!word || extra) expected(line, 'one puzzle');
    return /^\d+x\d+-/.test(word) ? readLongForm(line, word, red) : readUsualForm(line, word, red);
  });
};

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
