import { MAX_LOT_SIDE, MIN_LOT_SIDE, type Puzzle, type Vehicle } from '../rules/puzzle.js';
import { expected, type Line } from './faults.js';
import { commonest, limitLines, MAX_FIELDS, PLENTY } from './lines.js';
import { ORIENTATION, readVehicle } from './lot.js';
import { CLASSIC_SIDE, parkVehicles } from './parking.js';
import type { Known } from './reader.js';

/** The shape of `X12H`. */
const CARD = 'wnno';

/** A card, `X12H`, has no separators. */
function tokensOf({ text }: Line): string[] {
  const tokens = text.split(/[\s,;:"'()[\]]+/, MAX_FIELDS).filter(Boolean);
  const word = tokens.join('');
  const isCard = tokens.length > 1 ? /^[a-z]\d\d[hv]$/i.test(word) : /^(?!\d+$)\w{1,5}$/.test(word);
  return isCard ? [...word] : tokens;
}

/** A letter for each token: `n` for a number, `o` for the orientation, `w` for an id or any other word. */
function shapeOf(tokens: string[]): string {
  // A vehicle may be called H or V, so only the last such token counts.
  const orientation = tokens.findLastIndex((token) => ORIENTATION.test(token));
  const kinds = tokens.map((token, i) => (/^\d\d?(\.0)?$/.test(token) ? 'n' : i === orientation ? 'o' : 'w'));
  return kinds.join('').replace(/^o(?=n{4}$)/, 'w');
}

/** Every way to read a line: by both ends, or by start and length, with either coordinate first. */
function readingsOf(line: Line, tokens: string[], shape: string): Vehicle[] {
  const numbers = tokens.filter((_, i) => shape[i] === 'n');
  const orientation = tokens[shape.indexOf('o')];
  const id =
    numbers.length === (orientation ? 4 : 5) && shape[0] === 'n'
      ? numbers.shift()
      : tokens[shape.indexOf('w')];
  const [a, b, c, d] = numbers;
  const read = (x: string | number, y: string | number, way: string, length: string | number): Vehicle =>
    readVehicle(line, [id as string, `${x}`, `${y}`, way, `${length}`]);
  // On the cards of the boxed game, the letter gives the length.
  if (shape === CARD && id?.length === 1) return [read(a, b, orientation, /[O-R]/i.test(id) ? 3 : 2)];
  if (numbers.length === 3 && orientation)
    return [
      read(a, b, orientation, c),
      read(b, a, orientation, c),
      read(b, c, orientation, a),
      read(c, b, orientation, a),
    ];
  if (numbers.length !== 4 || (a === c) === (b === d)) return [];
  const [x, y, length] = [Math.min(+a, +c), Math.min(+b, +d), Math.abs(+c - +a + +d - +b) + 1];
  return [read(x, y, b === d ? 'h' : 'v', length), read(y, x, b === d ? 'v' : 'h', length)];
}

interface Entry {
  line: Line;
  tokens: string[];
  shape: string;
  readings: Vehicle[];
}

/** Whether a line beside a list is a mistyped vehicle: it has much the same shape, and is no size or title. */
function isSlip({ tokens, shape }: Entry, usual: Entry): boolean {
  const alike = [...usual.shape].filter((kind, i) => kind === shape[i]);
  const isWord = ({ length }: string): boolean => length > usual.tokens[0].length + 1;
  const isTitle =
    usual.shape === CARD
      ? tokens.some(isWord)
      : isWord(tokens[0] ?? '') || shape.split('w').length > usual.shape.split('w').length + 1;
  return (
    (2 * alike.length >= usual.shape.length ||
      (alike.length > 1 && alike.includes('o')) ||
      (shape.length > 2 && usual.shape.endsWith(shape))) &&
    shape !== 'nn' &&
    !isTitle
  );
}

/** `9` or `9 9` above a list is the side of its lot, unless it counts the vehicles. */
function sideAbove(above: Entry[], count: number): number | undefined {
  const [side, again] = above.find(({ shape }) => /^nn?$/.test(shape))?.tokens.map(Number) ?? [];
  return side >= MIN_LOT_SIDE && side <= MAX_LOT_SIDE && (again ? again === side : side !== count)
    ? side
    : undefined;
}

/** One vehicle a line, without a header. The lines of the commonest shape are the list, if there are `fewest`. */
export function readBareList(lines: Line[], known: Known, fewest: number): Puzzle[] | undefined {
  const entries = lines.slice(0, PLENTY).map((line): Entry => {
    const tokens = tokensOf(line);
    const shape = shapeOf(tokens);
    return { line, tokens, shape, readings: readingsOf(line, tokens, shape) };
  });
  const shape = commonest(entries.flatMap((it) => (it.readings.length ? it.shape : []))) ?? '';
  const listed = entries.filter((it) => it.readings.length && it.shape === shape);
  if (listed.length < fewest) return;
  limitLines(lines);
  const [{ line, readings }] = listed;
  const first = entries.indexOf(listed[0]);
  const last = entries.indexOf(listed[listed.length - 1]);
  const isCard = shape === CARD;
  // By number, since a slash, as in n/a, splits a line.
  const beside = [entries[first - 1]?.line.number, entries[last + 1]?.line.number];
  entries.forEach((entry, i) => {
    const belongs =
      (i > first && i < last) || (beside.includes(entry.line.number) && isSlip(entry, listed[0]));
    if (belongs && !listed.includes(entry))
      expected(entry.line, isCard ? 'a card such as X12H' : `a vehicle like that of line ${line.number}`);
  });
  const side = isCard ? CLASSIC_SIDE : sideAbove(entries.slice(0, first), listed.length);
  const lists = readings.map((_, way) => listed.map((it) => it.readings[way]));
  return [parkVehicles(line, lists, { cols: side, rows: side, ...known }, isCard ? [0] : [1, 0])];
}
