import { boardError, quote, type GameError } from '../../../core.js';

export const MIN_SIDE = 4;
export const MAX_SIDE = 200;

/** A first line such as `12 8`, `12x8` or, for a square, `12`. It captures its indentation and its numbers. */
const SIZE_LINE = /^\uFEFF?(?:\s*[\r\n])?([ \t]*)(\d{1,3})(?:[x×, \t]{1,9}(\d{1,3}))?[ \t]*(?:\r\n?|[\n/])/i;

/** The two sides of a board. Files differ in which they give first. */
type Size = [number, number];

/** Splits a board into checked rows of `#` and `.`. Blank text has none. */
export function parseBoard(text: string): string[] {
  const [sizeLine = '', indentation = '', first, second = first] = SIZE_LINE.exec(text) ?? [];
  const size: Size | undefined = sizeLine ? [Number(first), Number(second)] : undefined;
  if (size?.some((side) => side < MIN_SIDE || side > MAX_SIDE)) throw sizeError();
  const drawing = text.slice(sizeLine.length);
  let rows = trimmedRows(drawing);
  // Spaces are cells only where nothing else marks the open ones.
  if (!/[.-]/.test(drawing)) {
    if (size && !hasSize(rows, size)) rows = rowsOfSize(drawing, size, indentation.length);
    else if (!size && rows.some((row) => row.includes(' '))) rows = rowsBetweenCorners(drawing);
    rows = rows.map((row) => row.replaceAll(' ', '.'));
  }
  checkRows(rows);
  if (size && !hasSize(rows, size)) throw sizeMismatch(size);
  return rows.map((row) => row.replaceAll('-', '.'));
}

/** The rows without the white space around them, and without blank ones. */
function trimmedRows(drawing: string): string[] {
  const rows: string[] = [];
  // Row by row, so that megabytes of text are refused without being split first.
  for (const [padded] of drawing.matchAll(/[^\s/][^\r\n/]*/g)) {
    const row = padded.trimEnd();
    if (rows.push(row) > MAX_SIDE || row.length > MAX_SIDE) throw sizeError();
  }
  return rows;
}

/** The lines with their spaces. Splitting stops well past the most rows, so huge text costs little. */
function linesOf(drawing: string): string[] {
  const lines = drawing.split(/\r\n?|[\n/]/, 4 * MAX_SIDE);
  if (lines.length === 4 * MAX_SIDE) throw sizeError();
  return lines;
}

/** Rows with spaces for open cells, where a size line says how far they reach. Editors drop spaces at line ends. */
function rowsOfSize(drawing: string, size: Size, indent: number): string[] {
  const lines = linesOf(drawing.replace(/(\r\n?|\n)$/, '')).map((line) => line.trimEnd());
  const fits = ([cols, rows]: Size): boolean =>
    lines.length >= rows &&
    lines.every((line, y) => line.length <= (y < rows ? indent + cols : 0) && !line.slice(0, indent).trim());
  const [a, b] = size;
  const orders: Size[] = a === b ? [size] : [size, [b, a]];
  const fitting = orders.filter(fits);
  if (fitting.length !== 1) throw sizeMismatch(size);
  const [[cols, rows]] = fitting;
  return lines.slice(0, rows).map((line) => line.slice(indent).padEnd(cols));
}

/** Rows with spaces for open cells and no size line. Only walls in the corners tell those from indentation. */
function rowsBetweenCorners(drawing: string): string[] {
  const all = linesOf(drawing);
  const isDrawn = (line: string): boolean => line.trim() !== '';
  const lines = all.slice(all.findIndex(isDrawn), all.findLastIndex(isDrawn) + 1);
  const top = lines[0].trim();
  const bottom = lines[lines.length - 1];
  // The first row may follow a quote, and so lack the indentation of the others.
  const indent = bottom.search(/\S/);
  const isInside = (line: string): boolean => !line.slice(0, indent).trim();
  if (bottom.trim().length !== top.length || !lines.slice(1).every(isInside)) {
    throw boardError(
      'has spaces for open cells, but no walls in its corners to show its edges: ' +
        'write . for an open cell, or put the size on the first line, as in 12 8',
    );
  }
  const rest = lines.slice(1).map((line) => line.slice(indent));
  return [top, ...rest.map((row) => row.slice(0, top.length) + row.slice(top.length).trimEnd())];
}

function hasSize(rows: string[], [a, b]: Size): boolean {
  const isSized = (cols: number, count: number): boolean =>
    rows.length === count && rows.every((row) => row.length === cols);
  return isSized(a, b) || isSized(b, a);
}

function checkRows(rows: string[]): void {
  rows.forEach((row, y) => {
    const stray = /[^#.-]/u.exec(row);
    if (stray) {
      throw boardError(`has ${quote(stray[0])} in row ${y + 1}, column ${stray.index + 1}, not "#" or "."`);
    }
    if (row.length !== rows[0].length) {
      throw boardError(`has ${row.length} columns in row ${y + 1}, but ${rows[0].length} in row 1`);
    }
  });
  if (!rows.length) return;
  const sides = [rows.length, rows[0].length];
  if (Math.min(...sides) < MIN_SIDE || Math.max(...sides) > MAX_SIDE) throw sizeError();
}

function sizeError(): GameError {
  return boardError(`must have ${MIN_SIDE} to ${MAX_SIDE} rows and columns`);
}

function sizeMismatch([a, b]: Size): GameError {
  return boardError(`does not have the size on its first line, ${a} by ${b}`);
}
