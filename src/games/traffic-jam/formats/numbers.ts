// Numbers above or below a puzzle may be vehicles, walls or a size. Skipping them could give another puzzle,
// so each reader has to explain them or refuse the text.
import { MAX_LOT_SIDE, MIN_LOT_SIDE } from '../rules/puzzle.js';
import { unknownLayout, type Line } from './faults.js';
import { isComment, MAX_FIELDS } from './lines.js';
import type { Known } from './reader.js';

/** As in `Size: 9`, `9x9` or `board 9 by 9`. */
const NAMED_SIZE = /^\W*(?:size\W*(\d\d?)|(?:size|board|grid)?\W*(\d\d?) ?(?:x|×|by) ?(\d\d?))\W*$/i;
const TIME_OF_DAY = /\b\d\d?:\d\d(:\d\d)?\b/g;

/** The numbers of a line that holds data. A title, which has at least as many words as numbers, gives none. */
function dataIn(line: Line): number[] {
  if (isComment(line)) return [];
  const tokens = line.text
    .replace(TIME_OF_DAY, 'time')
    .split(/[\s,;:="'()[\]|]+/, MAX_FIELDS)
    .filter(Boolean);
  const numbers = tokens.filter((token) => /^-?\d\d?(\.0)?$/.test(token));
  return 2 * numbers.length > tokens.length ? numbers.map(Number) : [];
}

function namedSizeIn({ text }: Line): number[] | undefined {
  return NAMED_SIZE.exec(text.slice(0, MAX_FIELDS))?.slice(1).filter(Boolean).map(Number);
}

/** Refuses the first of these lines that holds data, unless `isExplained` accepts its numbers. */
export function refuseData(lines: Line[], isExplained?: (numbers: number[]) => boolean): void {
  for (const line of lines) {
    const numbers = dataIn(line);
    if (numbers.length && !isExplained?.(numbers)) unknownLayout(line);
  }
}

/** The numbers above a list of `count` vehicles may give that count, and the side of a square board. */
export function readSizeAbove(lines: Line[], count: number): Known {
  let side: number | undefined;
  for (const line of lines) {
    const named = namedSizeIn(line);
    const numbers = named ?? dataIn(line);
    const isSquareSize = numbers.length === 2 && numbers[0] === numbers[1];
    // Some files leave the red car out of the count. Before a size, such a number is the size.
    const isCount = numbers.at(-1) === count || (side !== undefined && numbers.at(-1) === count - 1);
    if (!named && !isSquareSize && isCount) numbers.pop();
    if (!numbers.length) continue;
    side ??= numbers[0];
    const isSide = side >= MIN_LOT_SIDE && side <= MAX_LOT_SIDE;
    if (!isSide || numbers.length > 2 || numbers.some((number) => number !== side)) unknownLayout(line);
  }
  return { cols: side, rows: side };
}

/**
 * A grid shows its own size and vehicles, so one number beside it is only a label, such as a level or a count.
 * Several numbers must be its size, with or without a count, or the numbers of its columns.
 */
export function checkAroundGrid(lines: Line[], cols: number, rows: number): void {
  refuseData(lines, (numbers) => {
    const [a, b] = numbers;
    const isSize = numbers.length <= 3 && ((a === cols && b === rows) || (a === rows && b === cols));
    const isRuler = numbers.length === cols && a <= 1 && numbers.every((number, x) => number === a + x);
    return numbers.length === 1 || isSize || isRuler;
  });
}
