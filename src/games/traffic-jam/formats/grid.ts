import type { Puzzle } from '../rules/puzzle.js';
import { looksDrawn, readCells } from './drawing.js';
import { expected, fail, type Line } from './faults.js';
import { commonest, findOpening, isComment, limitLines, MAX_FIELDS, PLENTY, wordsOf } from './lines.js';
import { finishPuzzle, readDrawing } from './lot.js';
import type { Reader } from './reader.js';

/** The cells of a row, whether they are separated or run together. Bars between or around them are a frame. */
function cellsIn(line: Line): string[] {
  const words = wordsOf({ ...line, text: line.text.replaceAll('|', ' ') });
  // Data tools write the id 0 as 0.0.
  return words.length > 1
    ? words.map((word) => word.replace(/\b\.0$/, ''))
    : [...words.join().slice(0, MAX_FIELDS)];
}

/** The rows around count one column either way, since a row may be a cell short. */
function isRow(grid: string[][], y: number): boolean {
  const near = (row: string[] | undefined, x: number): string[] => row?.slice(x && x - 1, x + 2) ?? [];
  return !!grid[y] && looksDrawn(grid[y], (x) => [...near(grid[y - 1], x), ...near(grid[y + 1], x)]);
}

function checkWidth(line: Line, cells: string[], cols: number): string[] {
  if (cells.length !== cols) expected(line, `a row of ${cols} cells`);
  return cells;
}

/** Rows of cells, with the exit on the right. What is not drawn, above and below them, is a title or a footer. */
export const readGrid: Reader = (all, { red }) => {
  const opening = all.slice(0, PLENTY).map(cellsIn);
  const widths = opening.flatMap((row, y) => (row.length > 2 && isRow(opening, y) ? row.length : []));
  const cols = commonest(widths) ?? 0;
  if (widths.filter((width) => width === cols).length < 3) return;
  const used = opening
    .filter((row, y) => row.length === cols && isRow(opening, y) && /[^\W_]/.test(row.join()))
    .flat();
  const lines = limitLines(all).filter((line, y) => {
    const fits = opening[y].length === cols;
    // A rule is a row only if other rows use its mark. A row may start with the id #; a comment has words.
    if (/^[\s|+=*~#:_-]+$/.test(line.text)) return fits && used.includes(opening[y][0]);
    return !isComment(line) || (fits && !/\s\w{3}/.test(line.text.trim()));
  });
  const grid = lines.map(cellsIn);
  const fits = (row: string[], y: number): boolean => row.length === cols && isRow(grid, y);
  let first = grid.findIndex(fits);
  let last = grid.findLastIndex(fits);
  if (first < 0) return;
  // A drawn line of another width is a mistyped row, though beside a whole square it may be a number or a title.
  const isSquare = last - first + 1 === cols;
  const isSlip = (y: number): boolean =>
    grid[y]?.join() === 'K' ||
    (isSquare
      ? y > last && isRow(grid, y) && grid[y].length > cols / 2
      : isRow(grid, y) || (grid[y]?.includes('.') && Math.abs(grid[y].length - cols) < 2));
  if (isSlip(first - 1)) first--;
  if (isSlip(last + 1)) last++;
  const cells = grid.slice(first, last + 1).flatMap((row, y) => checkWidth(lines[first + y], row, cols));
  return [readCells(lines[first], cells, cols, red)];
};

/** `rows cols`, a count of vehicles, then the rows, with a `K` just outside them at the exit. */
export const readGridWithExit: Reader = (lines, { red = 'P' }) => {
  const numbers = (index: number): string => (lines[index] ? wordsOf(lines[index]).join(' ') : '');
  const first = findOpening(lines, (_, i) => /^\d+ \d+\n\d+$/.test(`${numbers(i)}\n${numbers(i + 1)}`));
  if (first < 0) return;
  // The count says nothing that the rows do not.
  const [size, , ...below] = limitLines(lines).slice(first);
  const grid = below.map(cellsIn);
  const drawn = below.slice(0, grid.findLastIndex((row, y) => isRow(grid, y) || row.join() === 'K') + 1);
  // Other formats start with a size and a count too.
  if (!grid.slice(0, drawn.length).flat().includes(red)) return;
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
