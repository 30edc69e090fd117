import { boardError, quote } from '../../../core/errors.js';

export const MIN_SIZE = 4;
export const DEFAULT_COLS = 10;
export const MAX_COLS = 40;
export const MAX_ROWS = 80;

/** Whether a board is a fumen of any version, or a link to one. */
export function isFumen(text: string | null): boolean {
  return /[vmd]1\d\d(@|%40)/i.test(text ?? '');
}

/** solution-finder's field text starts with the number of rows to clear. */
const HEIGHT_LINE = /^\s*(\d\d?)[ \t]*(?=[\n\r/]\s*\S)/;

/**
 * Whether the spaces around the rows may be meant as empty cells. Dropping those would narrow the board without
 * a word. They are suspect if they make all rows equally long, and either bring the rows to the field's width or
 * stand at an edge where no row has a `.`.
 */
function hasSpacesForCells(text: string, lines: string[], cols: number): boolean {
  const width = lines[0]?.length;
  if (lines.some((line) => line.length !== width) || lines.every((line) => line.trim().length === cols))
    return false;
  const trail = lines.some((line) => line.endsWith(' '));
  // Rows that begin on a line of their own are indented.
  if (width === cols) return trail || (!/^\s*\n/.test(text) && lines.some((line) => line[0] === ' '));
  const edge = text.includes('\n') ? / $/ : /^ | $/;
  // In `a / b` the spaces belong to the slash.
  return text !== text.trim() && lines.every((line) => edge.test(line) && !/^[._]|[._]$/.test(line.trim()));
}

/**
 * Reads the rows for a field of `cols` by `maxRows`, top first, and spells them with `.`, `#` and capitals.
 * They may be full, as in a diagram.
 */
export function parseRows(text: string, maxRows = MAX_ROWS, cols = DEFAULT_COLS): string[] {
  const [heightLine = '', height = Infinity] = HEIGHT_LINE.exec(text) ?? [];
  const rows = readRows(text.slice(heightLine.length), maxRows, cols);
  const top = rows.findIndex((row) => /[^.]/.test(row));
  if (top >= 0 && rows.length - top > Number(height))
    throw boardError(
      `has blocks in ${rows.length - top} rows, but its first line gives a height of ${height}`,
    );
  return rows;
}

function readRows(text: string, maxRows: number, cols: number): string[] {
  // Splitting stops early, so huge text costs little. Only the first and the last part can be blank.
  const lines = text.split(/[\n\r/](?:[\s/]*[\n\r/])?/, maxRows + 3).filter((line) => line.trim());
  if (lines.length > maxRows) throw boardError(`has more than the field's ${maxRows} rows`);
  if (hasSpacesForCells(text, lines, cols))
    throw boardError('has spaces at the edge of its rows: write . for an empty cell, or remove them');
  const rows = lines.map((line) => line.trim());
  return rows.map((row, y) => {
    const where = `in row ${y + 1}`;
    const cells = row.length;
    if (cells < MIN_SIZE || cells > MAX_COLS)
      throw boardError(`has ${cells} cells ${where}, not ${MIN_SIZE} to ${MAX_COLS}`);
    const x = row.search(/[^._#XIJLOSTZ]/i);
    if (x >= 0) throw boardError(`has ${quote(row[x])} ${where}, column ${x + 1}, not one of .#IJLOSTZ_X`);
    if (cells !== rows[0].length) throw boardError(`has ${cells} cells ${where}, not ${rows[0].length}`);
    return row.toUpperCase().replaceAll('_', '.').replaceAll('X', '#');
  });
}

/** Reads the stack that a game starts from. */
export function parseBoard(text: string, maxRows: number, cols: number): string[] {
  const rows = parseRows(text, maxRows, cols);
  // A full row would vanish with the first piece, and no score is defined for more than four rows.
  const y = rows.findIndex((row) => !row.includes('.'));
  if (y >= 0) throw boardError(`has no empty cell in row ${y + 1}`);
  return rows;
}
