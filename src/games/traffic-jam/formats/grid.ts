import type { Puzzle } from '../rules/puzzle.js';
import { looksDrawn, readCells } from './drawing.js';
import { expected, fail, KNOWN_LAYOUTS, type Line } from './faults.js';
import {
  blankColumnOf,
  commonest,
  findOpening,
  isComment,
  limitLines,
  MAX_FIELDS,
  MAX_PUZZLE_LINES,
  wordsOf,
} from './lines.js';
import { finishPuzzle, readDrawing } from './board.js';
import { checkAroundGrid } from './numbers.js';
import type { Reader } from './reader.js';

/** The cells of a row, whether they are separated or run together. Bars between or around them are a frame. */
function cellsIn(line: Line): string[] {
  const words = wordsOf({ ...line, text: line.text.replaceAll('|', ' ') });
  // Data tools write the id 0 as 0.0.
  return words.length > 1
    ? words.map((word) => word.replace(/\b\.0$/, ''))
    : [...words.join().slice(0, MAX_FIELDS)];
}

/** Whether a line looks like a row of a grid. It is compared with nearby columns too, as a row may lack a cell. */
function isRow(grid: string[][], y: number): boolean {
  const near = (row: string[] | undefined, x: number): string[] => row?.slice(x && x - 1, x + 2) ?? [];
  return !!grid[y] && looksDrawn(grid[y], (x) => [...near(grid[y - 1], x), ...near(grid[y + 1], x)]);
}

/** A blank field may be an empty cell, a missing number or just a gap, and each would give another puzzle. */
export function refuseBlankColumn(line: Line): void {
  const column = blankColumnOf(line);
  if (column) fail(line, `Column ${column} is empty: fill it in, with . for an empty cell. ${KNOWN_LAYOUTS}`);
}

function checkWidth(line: Line, cells: string[], cols: number): string[] {
  refuseBlankColumn(line);
  if (cells.length !== cols) expected(line, `a row of ${cols} cells`);
  return cells;
}

/** Rows of cells, with the exit on the right. What is not drawn, above and below them, is a title or a footer. */
export const readGrid: Reader = (all, { red }) => {
  const opening = all.slice(0, MAX_PUZZLE_LINES).map(cellsIn);
  const widths = opening.flatMap((row, y) => (row.length > 2 && isRow(opening, y) ? row.length : []));
  const cols = commonest(widths) ?? 0;
  if (widths.filter((width) => width === cols).length < 3) return;
  const used = opening
    .filter((row, y) => row.length === cols && isRow(opening, y) && /[^\W_]/.test(row.join()))
    .flat();
  const lines = limitLines(all).filter((line, y) => {
    const fits = opening[y].length === cols;
    // A line such as ------ is a frame, unless other rows use that mark for their cells.
    if (/^[\s|+=*~#:_-]+$/.test(line.text)) return fits && used.includes(opening[y][0]);
    // A row may start with the id #. A comment has words after it.
    return !isComment(line) || (fits && !/\s\w{3}/.test(line.text.trim()));
  });
  const grid = lines.map(cellsIn);
  const fits = (row: string[], y: number): boolean => row.length === cols && isRow(grid, y);
  let first = grid.findIndex(fits);
  let last = grid.findLastIndex(fits);
  if (first < 0) return;
  // A drawn line of another width next to the grid is a mistyped row. If the grid is a whole square already,
  // that takes more evidence, since the line may be a number or a title.
  const isSquare = last - first + 1 === cols;
  const isMistyped = (y: number): boolean => {
    const row = grid[y];
    if (!row) return false;
    if (row.join() === 'K') return true;
    const isNearlyRow = row.includes('.') && Math.abs(row.length - cols) < 2;
    if (!isSquare) return isRow(grid, y) || isNearlyRow;
    return isRow(grid, y) && (y > last ? row.length > cols / 2 : isNearlyRow);
  };
  if (isMistyped(first - 1)) first--;
  if (isMistyped(last + 1)) last++;
  const cells = grid.slice(first, last + 1).flatMap((row, y) => checkWidth(lines[first + y], row, cols));
  const puzzle = readCells(lines[first], cells, cols, red);
  checkAroundGrid([...lines.slice(0, first), ...lines.slice(last + 1)], cols, puzzle.rows);
  return [puzzle];
};

/** `rows cols`, a count of vehicles, then the rows, with a `K` just outside them at the exit. */
export const readGridWithExit: Reader = (lines, { red = 'P' }) => {
  const numbers = (index: number): string => (lines[index] ? wordsOf(lines[index]).join(' ') : '');
  const first = findOpening(lines, (_, i) => /^\d+ \d+\n\d+$/.test(`${numbers(i)}\n${numbers(i + 1)}`));
  if (first < 0) return;
  // The count is skipped: files differ in what they count, and the rows show every vehicle.
  const [size, , ...below] = limitLines(lines).slice(first);
  const grid = below.map(cellsIn);
  const drawn = below.slice(0, grid.findLastIndex((row, y) => isRow(grid, y) || row.join() === 'K') + 1);
  // Other formats start with a size and a count too, and a list may have the red car's letter once, as an id.
  const drawnCells = grid.slice(0, drawn.length).flat();
  if (drawnCells.indexOf(red) === drawnCells.lastIndexOf(red)) return;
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
  if (!gaps.length && cells.includes('X')) return;
  if (!cols || cells.length !== rows * cols) expected(size, `${rows} rows`, cells.length / cols);
  if (gaps.length !== 1) expected(gaps[1]?.line ?? size, 'one exit K outside the grid', gaps.length);
  checkAroundGrid([...lines.slice(0, first), ...below.slice(drawn.length)], cols, rows);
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
