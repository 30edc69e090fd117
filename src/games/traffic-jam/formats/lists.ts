// Formats that list their vehicles in a fixed order of fields, or name the fields.
import { LETTERS, type Puzzle, type Vehicle } from '../rules/puzzle.js';
import { expected, type Line } from './faults.js';
import { fieldsOf, findOpening, isComment, limitLines, wordsOf } from './lines.js';
import { finishPuzzle, readNumber, readVehicle } from './board.js';
import { readSizeAbove, refuseData } from './numbers.js';
import { placeVehicles } from './placement.js';
import { limitPuzzles, type Reader } from './reader.js';

/** The headings of a table, in the order that `readVehicle` takes its fields. Those after `;` are a fallback. */
const HEADINGS = [
  'car|id;name|vehicle|letter',
  'col|column|x',
  'row|y',
  'orientation;orient|dir|direction|axis',
  'length;len|size',
].map((choices) => choices.split(';').map((names) => new RegExp(`^(${names})$`, 'i')));

/** The index of each of the `HEADINGS` in a header, or -1. */
function columnsOf(header: Line): number[] {
  const fields = fieldsOf(header);
  return HEADINGS.map(
    (choices) => choices.map((names) => fields.findIndex((it) => names.test(it))).find((at) => at >= 0) ?? -1,
  );
}

/** CSV with a header, one vehicle a row. */
export const readTable: Reader = (lines, known) => {
  // A header that lacks a column still shows what the file is meant to be.
  const first = findOpening(lines, (line) => columnsOf(line).filter((column) => column >= 0).length > 3);
  if (first < 0) return;
  const header = lines[first];
  const columns = columnsOf(header);
  if (columns.includes(-1, 1)) expected(header, 'the columns car, col, row, orientation and length');
  const width = fieldsOf(header).length;
  const fieldsIn = (line: Line): string[] => {
    const fields = fieldsOf(line);
    // A tab in front of the header is an unnamed first column, if the row has one field more.
    if (/^\s*\t/.test(header.text) && fields.length === width + 1) fields.shift();
    return columns.map((column) => fields[column]);
  };
  // A footer may have a number or two, but starts with a word. A row that is cut short starts with an id.
  const isRow = (line: Line): boolean => {
    const [id = '', ...fields] = fieldsIn(line);
    return (
      !!line.isItem || fields.filter((it) => /^(\d+(\.0)?|[hv])$/i.test(it)).length > (id.length > 2 ? 2 : 0)
    );
  };
  const end = Math.max(limitLines(lines).findLastIndex(isRow), first) + 1;
  // A line that starts with # is a comment, unless the coordinates of a vehicle called # follow.
  const isVehicle = (line: Line): boolean =>
    !isComment(line) || (wordsOf(line)[0] === '#' && /\d/.test(fieldsIn(line).slice(1, 3).join()));
  const rows = lines.slice(first + 1, end).filter(isVehicle);
  // An empty column of ids is the same as none.
  if (!rows.some((line) => fieldsIn(line)[0])) columns[0] = -1;
  const vehicles = rows.map((line) => readVehicle(line, fieldsIn(line)));
  refuseData(lines.slice(end));
  return [
    placeVehicles(header, [vehicles], { ...readSizeAbove(lines.slice(0, first), rows.length), ...known }),
  ];
};

/** Many puzzles, each a name, the size, lines such as `1 2 h 2`, and a full stop. */
export const readJams: Reader = (lines, { red = 'A' }) => {
  const isVehicle = (line: Line): boolean => /^\d+ \d+ [hv] \d+$/i.test(wordsOf(line).join(' '));
  const opening = findOpening(lines, isVehicle);
  const above = lines[opening - 1];
  if (!above || !/^\d+$/.test(wordsOf(above).join(' '))) return;
  // With no name and no full stop, a number that equals the count of vehicles is that count, and not a size.
  if (opening === 1 && Number(wordsOf(above)[0]) === lines.length - 1 && lines.slice(1).every(isVehicle))
    return;
  // The last vehicle, even a mistyped one, starts with two numbers or with a number and its orientation.
  const end = lines.findLastIndex(({ text }) => /^\W*\d\d?[\s,;"]+(\d\d?|[hv])\b/i.test(text)) + 1;
  refuseData(lines.slice(end));
  const jams: Line[][] = [[]];
  for (const line of lines.slice(0, end)) {
    if (/^[\s"]*\.[\s",;]*$/.test(line.text)) jams.push([]);
    else jams[jams.length - 1].push(line);
  }
  const filled = jams.filter((jam) => jam.length);
  limitPuzzles(filled.length);
  return filled.map((jam): Puzzle => {
    const first = limitLines(jam).findIndex(isVehicle);
    if (first < 1) expected(jam[0], 'a name, a size and vehicles');
    // A name may be a number.
    refuseData(jam.slice(0, first - 1), (numbers) => numbers.length === 1);
    const side = readNumber(jam[first - 1], wordsOf(jam[first - 1]).join(' '));
    const vehicles = jam.slice(first).map((line, i): Vehicle => {
      const words = wordsOf(line);
      if (words.length !== 4) expected(line, 'a vehicle such as 1 2 h 2');
      return readVehicle(line, [LETTERS[i] ?? `${i + 1}`, ...words]);
    });
    return finishPuzzle(jam[0], { cols: side, rows: side, exit: 'right', vehicles, walls: [] }, [red]);
  });
};
