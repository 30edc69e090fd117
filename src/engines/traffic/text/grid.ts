import type { Puzzle } from '../puzzle.js';
import { expected, fail, type Line } from './faults.js';
import { findOpening, isComment, limitLines, wordsOf } from './lines.js';
import { exitRow, finishPuzzle, readDrawing, type Reader } from './lot.js';

const RED_IDS = ['X', 'A', '0', 'x', 'R'];

/** The cells of a row, whether they are separated or run together. */
function cellsIn(line: Line): string[] {
  const words = wordsOf(line);
  // Data tools write the id 0 as 0.0.
  return words.length > 1 ? words.map((word) => word.replace(/\b\.0$/, '')) : [...words[0]];
}

function checkWidth(line: Line, cells: string[], cols: number): string[] {
  if (cells.length !== cols) expected(line, `a row of ${cols} cells`);
  return cells;
}

/** Rows of cells, with the exit on the right. Text of no other shape ends up here. */
export function readGrid(all: Line[], red?: string): Puzzle[] {
  const cols = cellsIn(all.findLast((line) => !isComment(line)) as Line).length;
  const fits = (line: Line): boolean => cellsIn(line).length === cols;
  // A row may start with the id #; a comment has words, or another width.
  let lines = limitLines(all).filter(
    (line) => !isComment(line) || (fits(line) && !/\s\w{3}/.test(line.text.trim())),
  );
  // What stands above a whole square is its title. Above any other shape it may be a mistyped row.
  if (lines.length - findOpening(lines, fits) === cols) lines = lines.slice(-cols);
  const [first] = lines;
  const cells = lines.flatMap((line) => checkWidth(line, cellsIn(line), cols));
  const reds = red ? [red] : likeliestReds(cells, cols);
  return [
    finishPuzzle(first, readDrawing(first, cells, cols, reds), reds, red ?? 'X, A, 0, x or R lying across'),
  ];
}

/** Those of `RED_IDS` that lie across and best fit the part: two cells long, and in the exit row. */
function likeliestReds(cells: string[], cols: number): string[] {
  const rowOf = (index: number): number => Math.floor(index / cols);
  const marks = RED_IDS.map((id) => {
    const start = cells.indexOf(id);
    const end = cells.lastIndexOf(id);
    const across =
      end > start && rowOf(start) === rowOf(end) && cells.slice(start, end).every((it) => it === id);
    return across ? Number(end === start + 1) + Number(rowOf(start) === exitRow(cells.length / cols)) : 0;
  });
  return RED_IDS.filter((_, i) => marks[i] === Math.max(1, ...marks));
}

/** `rows cols`, a count of vehicles, then the rows, with a `K` just outside them at the exit. */
export const readGridWithExit: Reader = (lines, red = 'P') => {
  const first = findOpening(lines, (line) => /^\d+ \d+$/.test(wordsOf(line).join(' ')));
  if (first < 0) return;
  // The count says nothing that the rows do not.
  const [size, count, ...drawn] = limitLines(lines).slice(first);
  if (!count || !/^\d+$/.test(wordsOf(count).join(' '))) expected(count ?? size, 'the number of vehicles');
  const [rows, cols] = wordsOf(size).map(Number);
  const gaps: { line: Line; exit: Puzzle['exit']; lane: number }[] = [];
  const cells = drawn.flatMap((line, y) => {
    const row = cellsIn(line);
    if (row.join() === 'K' && drawn.length > 1) {
      gaps.push({ line, exit: y ? 'bottom' : 'top', lane: columnOfGap(line, drawn[y ? y - 1 : 1]) });
      return y && y < drawn.length - 1 ? checkWidth(line, row, cols) : [];
    }
    if (row.length > cols && row.at(-1) === 'K') {
      gaps.push({ line, exit: 'right', lane: y });
      row.pop();
    } else if (row.length > cols && row[0] === 'K') {
      gaps.push({ line, exit: 'left', lane: y });
      row.shift();
    }
    return checkWidth(line, row, cols);
  });
  if (!cols || cells.length !== rows * cols) expected(size, `${rows} rows`, cells.length / cols);
  if (gaps.length !== 1) expected(gaps[1]?.line ?? size, 'one exit K outside the grid', gaps.length);
  const [{ line, exit, lane }] = gaps;
  const puzzle = finishPuzzle(size, { ...readDrawing(size, cells, cols, [red]), exit }, [red]);
  const [{ x, y, axis }] = puzzle.vehicles;
  const [name, redLane] = axis === 'x' ? ['row', y] : ['column', x];
  if (lane !== redLane) {
    fail(line, `The exit in ${name} ${lane + 1} is out of line with the red car in ${name} ${redLane + 1}`);
  }
  return [puzzle];
};

/** Counts the cells of the neighbouring row that come before the `K`, so any indentation cancels out. */
function columnOfGap(gap: Line, row: Line): number {
  const offset = gap.text.indexOf('K');
  if (offset < row.text.search(/\S/)) return -1;
  const before = { ...row, text: row.text.slice(0, offset) };
  return wordsOf(before).length && cellsIn(before).length;
}
