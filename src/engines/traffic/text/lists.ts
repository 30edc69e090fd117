import { LETTERS, type Puzzle, type Vehicle } from '../puzzle.js';
import { expected, type Line } from './faults.js';
import { fieldsOf, findOpening, isComment, limitLines, wordsOf } from './lines.js';
import {
  CLASSIC_SIDE,
  exitRow,
  finishPuzzle,
  limitPuzzles,
  readNumber,
  readVehicle,
  squareLot,
} from './lot.js';
import type { Reader } from './lot.js';

const RED_IDS = ['X', '#'];

/** The headings of a table, in the order that `readVehicle` takes its fields. */
const HEADINGS = [/^(car|id)$/i, /^(col|column|x)$/i, /^(row|y)$/i, /^orientation$/i, /^length$/i];

function columnsOf(header: Line): number[] {
  const fields = fieldsOf(header);
  return HEADINGS.map((heading) => fields.findIndex((field) => heading.test(field)));
}

/** CSV with a header, one vehicle a row. */
export const readTable: Reader = (lines, red) => {
  // A header that lacks a column still shows what the file is meant to be.
  const first = findOpening(lines, (line) => columnsOf(line).filter((column) => column >= 0).length > 3);
  if (first < 0) return;
  const header = lines[first];
  const columns = columnsOf(header);
  if (columns.includes(-1)) expected(header, 'the columns car, col, row, orientation and length');
  const vehicles = limitLines(lines)
    .slice(first + 1)
    .flatMap((line) => {
      const all = fieldsOf(line);
      const fields = columns.map((column) => all[column]);
      // # is also an id, but then numbers follow it.
      return isComment(line) && !(all[0] === '#' && /\d/.test(`${fields[1]}${fields[2]}`))
        ? []
        : readVehicle(line, fields);
    });
  const origin = vehicles.every(({ x, y }) => x && y) ? 1 : 0;
  let side = CLASSIC_SIDE;
  for (const vehicle of vehicles) {
    vehicle.x -= origin;
    vehicle.y -= origin;
    side = Math.max(side, vehicle.x + 1, vehicle.y + 1, vehicle[vehicle.axis] + vehicle.length);
  }
  // Large lots that mark the red car with # also have an ordinary X.
  const inExitRow = RED_IDS.filter((id) =>
    vehicles.some((it) => it.id === id && it.axis === 'x' && it.y === exitRow(side)),
  );
  const reds = red ? [red] : inExitRow.length ? inExitRow : RED_IDS;
  return [finishPuzzle(header, squareLot(side, vehicles), reds)];
};

/** One vehicle a line, as in `X12H`. The letter gives the length, as on the cards of the boxed game. */
export const readCards: Reader = (lines, red = 'X') => {
  const cardOn = (line: Line): string[] | undefined =>
    /^([a-z])(\d)(\d)([hv])$/i.exec(wordsOf(line).join(''))?.slice(1);
  // A title has words, and is longer than a mistyped card.
  const first = findOpening(lines, ({ text }) => text.trim().length < 6 || !/[a-z]{3}/i.test(text));
  // A row of a small grid can look like a card too, but not most of its rows.
  const sample = lines.slice(first, first + 4);
  if (first < 0 || 2 * sample.filter(cardOn).length <= sample.length) return;
  const vehicles = limitLines(lines)
    .slice(first)
    .map((line) => {
      const card = cardOn(line) ?? expected(line, 'a card such as X12H');
      return readVehicle(line, [...card, /[O-R]/.test(card[0]) ? '3' : '2']);
    });
  return [finishPuzzle(lines[first], squareLot(CLASSIC_SIDE, vehicles), [red])];
};

/** Many puzzles, each a name, the size, lines such as `1 2 h 2`, and a full stop. */
export const readJams: Reader = (lines, red = 'A') => {
  const isVehicle = (line: Line): boolean => /^\d+ \d+ [hv] \d+$/i.test(wordsOf(line).join(' '));
  if (findOpening(lines, isVehicle) < 0) return;
  const jams: Line[][] = [[]];
  for (const line of lines) {
    if (/^[\s"]*\.[\s",;]*$/.test(line.text)) jams.push([]);
    else jams[jams.length - 1].push(line);
  }
  const filled = jams.filter((jam) => jam.length);
  limitPuzzles(filled.length);
  return filled.map((jam): Puzzle => {
    const first = jam.findIndex(isVehicle);
    if (first < 1) expected(jam[0], 'a name, a size and vehicles');
    const side = readNumber(jam[first - 1], wordsOf(jam[first - 1]).join(' '));
    const vehicles = jam.slice(first).map((line, i): Vehicle => {
      const words = wordsOf(line);
      if (words.length !== 4) expected(line, 'a vehicle such as 1 2 h 2');
      return readVehicle(line, [LETTERS[i] ?? `${i + 1}`, ...words]);
    });
    return finishPuzzle(jam[0], squareLot(side, vehicles), [red]);
  });
};
