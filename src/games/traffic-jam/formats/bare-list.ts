import type { Puzzle, Vehicle } from '../rules/puzzle.js';
import { expected, unknownLayout, type Line } from './faults.js';
import { blankColumnOf, commonest, limitLines, MAX_FIELDS, MAX_PUZZLE_LINES } from './lines.js';
import { axisOf, ORIENTATION, readVehicle } from './board.js';
import { readSizeAbove, refuseData } from './numbers.js';
import { CLASSIC_SIDE, placeVehicles } from './placement.js';
import type { Known } from './reader.js';

/** The shapes of cards: `X12H` gives the column first, and `XH21` the row. */
const COLUMN_FIRST_CARD = 'wnno';
const CARDS = [COLUMN_FIRST_CARD, 'wonn'];

/** Splits a line at its separators. A card has none, so it is split into characters. */
function tokensOf({ text }: Line): string[] {
  const tokens = text.split(/[\s,;:"'()[\]]+/, MAX_FIELDS).filter(Boolean);
  const word = tokens.join('');
  const isCard =
    tokens.length > 1 ? /^[a-z](\d\d[hv]|[hv]\d\d)$/i.test(word) : /^(?!\d+$)\w{1,5}$/.test(word);
  return isCard ? [...word] : tokens;
}

/** The *shape* of a line has a letter for each token: `n` for a number, `o` for the orientation, `w` for an id or any other word. */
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
  // A row of CSV that lacks one of its numbers has the shape of a card, but is none.
  const isRow = shape === COLUMN_FIRST_CARD ? blankColumnOf(line) > 0 : /\w\W*[,;\t]\W*\w/.test(line.text);
  if (CARDS.includes(shape) && id?.length === 1 && !isRow) {
    const [x, y] = shape === COLUMN_FIRST_CARD ? [a, b] : [b, a];
    return [read(x, y, orientation, /[O-R]/i.test(id) ? 3 : 2)];
  }
  if (numbers.length === 3 && orientation)
    return [
      read(a, b, orientation, c),
      read(b, a, orientation, c),
      read(b, c, orientation, a),
      read(c, b, orientation, a),
    ];
  // Both ends of a straight vehicle share exactly one coordinate.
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
function isMistyped({ tokens, shape }: Entry, usual: Entry): boolean {
  const alike = [...usual.shape].filter((kind, i) => kind === shape[i]);
  const isWord = ({ length }: string): boolean => length > usual.tokens[0].length + 1;
  const isTitle = CARDS.includes(usual.shape)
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

/** A line that gives both ends may state the orientation too. Then only a reading that agrees with it is right. */
function agreesWithLine({ axis }: Vehicle, { tokens, shape }: Entry): boolean {
  const orientation = tokens[shape.indexOf('o')];
  return !orientation || axisOf(orientation) === axis;
}

/** One vehicle a line, without a header. The list is the lines of the commonest shape, if there are at least `fewest`. */
export function readBareList(lines: Line[], known: Known, fewest: number): Puzzle[] | undefined {
  const entries = lines.slice(0, MAX_PUZZLE_LINES).map((line): Entry => {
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
  const isCard = CARDS.includes(shape);
  // If most lines of numbers are no vehicles, the few that seem to be are a coincidence.
  const others = entries.filter((it) => !listed.includes(it) && /^n+$/.test(it.shape));
  if (others.length > Math.max(listed.length, 2)) unknownLayout(others[0].line);
  // Neighbours are found by line number, since a slash, as in n/a, splits one line into several entries.
  const beside = [entries[first - 1]?.line.number, entries[last + 1]?.line.number];
  entries.forEach((entry, i) => {
    const belongs =
      (i > first && i < last) || (beside.includes(entry.line.number) && isMistyped(entry, listed[0]));
    if (!belongs || listed.includes(entry)) return;
    expected(entry.line, `${isCard ? 'a card' : 'a vehicle'} like that of line ${line.number}`);
  });
  const size = readSizeAbove(lines.slice(0, first), listed.length);
  refuseData(lines.slice(last + 1));
  const side = size.cols ?? (isCard ? CLASSIC_SIDE : undefined);
  const lists = readings
    .map((_, way) => listed.map((it) => it.readings[way]))
    .filter((list) => list.every((vehicle, i) => agreesWithLine(vehicle, listed[i])));
  if (!lists.length) unknownLayout(line);
  return [placeVehicles(line, lists, { cols: side, rows: side, ...known }, isCard ? [0] : [1, 0])];
}
