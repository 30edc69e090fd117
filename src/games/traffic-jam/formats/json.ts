import { GameError } from '../../../core/errors.js';
import { isRecord, isShallow } from '../../../core/options.js';
import { checkLot, copyPuzzle, MAX_LOT_SIDE, MIN_LOT_SIDE, type Puzzle } from '../rules/puzzle.js';
import { KNOWN_LAYOUTS, type Line } from './faults.js';
import { splitLines } from './lines.js';
import { finishPuzzle } from './board.js';
import { SHORTEST_PUZZLE, type Known, type Reader } from './reader.js';

/** Enough for a thousand puzzles of listed vehicles. Every reader may have to try every value. */
const MAX_VALUES = 100_000;
const MAX_DEPTH = 6;
/** More values than a vehicle or a row of a grid has. */
const MAX_ITEM_FIELDS = 16;

/** Keys under which files list some of their vehicles or walls. */
const PART_KEY = /^(cars|trucks|vehicles|pieces|blocks|obstacles|(red|target|player|main)[_ -]?(car)?)$/i;

type Field = [key: string, text: string];

function isNested(value: unknown): value is object {
  return Object(value) === value;
}

/** The plain values in an item, each under its last key. `vertical: true` and its like become `H` or `V`. */
function fieldsIn([key, value]: [string, unknown]): Field[] {
  if (isNested(value)) return Object.entries(value).flatMap(fieldsIn);
  if (key === 'axis' && (value === 'x' || value === 'y')) return [[key, value === 'x' ? 'H' : 'V']];
  if (typeof value !== 'boolean') return [[key, String(value ?? '.')]];
  return /vert|hori/i.test(key) ? [['axis', /vert/i.test(key) === value ? 'V' : 'H']] : [];
}

/** Writes a list as a table, or as plain lines if its items have no keys. In an object, the keys are the ids. */
function linesOf(list: object): Line[] {
  if (!isShallow(list, 3) || (isRecord(list) && Object.keys(list).length < 2)) return [];
  const items = Object.entries(list).map(([id, item]) =>
    fieldsIn(['', Array.isArray(list) ? item : { vehicle: id, item }]),
  );
  if (items.some((item) => item.length > MAX_ITEM_FIELDS)) return [];
  const keys = items[0]?.map(([key]) => key);
  const isTable = isRecord(Object.values(list)[0]) && new Set(keys).size === keys.length;
  const lineOf = (fields: unknown[], index: number): Line => ({
    text: fields.join('\t'),
    number: index + 1,
    isItem: true,
  });
  return isTable
    ? [
        lineOf(keys, 0),
        ...items.map((item, i) =>
          lineOf(
            keys.map((name) => item.find(([key]) => key === name)?.[1]),
            i,
          ),
        ),
      ]
    : items.map((item, i) =>
        lineOf(
          item.map(([, text]) => text),
          i,
        ),
      );
}

/** Adds a size that stands beside a list. */
function withSize(around: Known, holder: object): Known {
  const known = { ...around };
  for (const [key, side] of Object.entries(holder)) {
    if (typeof side !== 'number' || side < MIN_LOT_SIDE || side > MAX_LOT_SIDE) continue;
    if (/size|width|col(umn)?s/i.test(key)) known.cols = side;
    if (/size|height|rows/i.test(key)) known.rows = side;
  }
  return known;
}

/** Refuses a puzzle that is spread over several keys, since each list would be read as a puzzle without the rest. */
function refuseParts(holder: object): void {
  const parts = Object.entries(holder).filter(
    ([key, value]) => PART_KEY.test(key) && isNested(value) && Object.keys(value).length,
  );
  const keys = parts.map(([key]) => key);
  // Without a plural among them, the keys are the ids of single vehicles.
  if (keys.length > 1 && keys.some((key) => /s$/i.test(key))) {
    throw new GameError(
      'bad-board',
      `The layout of JSON with both ${keys[0]} and ${keys[1]} is unknown: put all vehicles in one list. ${KNOWN_LAYOUTS}`,
    );
  }
}

function findPuzzles(value: unknown, around: Known, read: Reader, depth: number): Puzzle[] {
  if (typeof value === 'string' && value.length >= SHORTEST_PUZZLE)
    return read(splitLines(value), around) ?? [];
  if (!isNested(value) || depth > MAX_DEPTH) return [];
  const own = { walls: [], ...value } as unknown as Puzzle;
  if (own.exit && ['x', 'y'].includes(own.vehicles?.[0]?.axis)) {
    checkLot(own);
    return [finishPuzzle({ text: '', number: 1 }, copyPuzzle(own), [around.red ?? own.vehicles[0].id])];
  }
  refuseParts(value);
  const known = withSize(around, value);
  const inside = (): Puzzle[] =>
    Object.values(value).flatMap((it) => findPuzzles(it, known, read, depth + 1));
  const asList = (): Puzzle[] => read(linesOf(value), known) ?? [];
  // An array is usually the list of vehicles itself, while an object usually has the list inside it.
  const [first, second] = Array.isArray(value) ? [asList, inside] : [inside, asList];
  const found = first();
  if (found.length && own.walls?.length)
    throw new GameError('bad-board', 'JSON with walls needs the form of a Puzzle');
  return found.length ? found : second();
}

/** Finds the puzzles anywhere in JSON: the package's own, and any list or string that `read` can read. */
export function readJson(text: string, known: Known, read: Reader): Puzzle[] | undefined {
  const json = text.replace(/^```.*/gm, '').trim();
  if (!/^[[{]/.test(json)) return;
  let root: unknown;
  try {
    root = JSON.parse(json);
  } catch (error) {
    // A title or a row of a grid may start with a bracket too.
    if (!/^[[{\s]{1,99}["{]/.test(json)) return;
    throw new GameError('bad-board', `The JSON is faulty: ${(error as Error).message}`);
  }
  // Rows inside strings are counted too, since each takes as long to read as a value.
  if (json.split(/[,/[{]|\\[nr]/, MAX_VALUES + 1).length > MAX_VALUES)
    throw new GameError('over-limit', `The JSON has more than ${MAX_VALUES} values`);
  return findPuzzles(root, known, read, 0);
}
