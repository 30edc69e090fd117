import { GameError } from '../../../core/errors.js';
import { fail, type Line } from './faults.js';

/** Far more lines, and fields on a line, than one puzzle needs. They spare the work of reading a wrong file. */
export const PLENTY = 1000;
export const MAX_FIELDS = 200;

/** More than the most puzzles in the longest format can fill, within the limit on characters. */
const MAX_LINES = 1_300_000;

/** Leaves out blank lines, the bare separators that spreadsheets write for them, and Markdown's fences. */
export function splitLines(text: string): Line[] {
  const wholes = text.split(/\r\n?|\n/);
  // The notes in a table, like comments, may hold a date or a web address: there a slash ends no row.
  const isTable = wholes.some((whole) => /orientation/i.test(whole) && !whole.includes('/'));
  const lines: Line[] = [];
  wholes.forEach((whole, index) => {
    if (!whole) return;
    const rows = isTable || /^\s*#\s*\w\w|:\/\//.test(whole) ? [whole] : whole.split('/');
    // Rows that share a line may have a label in front.
    if (rows.length > 1) rows[0] = rows[0].replace(/^.*:/, '');
    for (const row of rows) {
      if (/[^\s,;"]/.test(row) && !row.includes('```')) lines.push({ text: row, number: index + 1 });
      if (lines.length > MAX_LINES)
        throw new GameError('over-limit', `The text has more than ${MAX_LINES} lines`);
    }
  });
  return lines;
}

/** Splits at commas, semicolons or tabs, or else at spaces. Blank fields stay, to keep columns in line. */
export function fieldsOf({ text }: Line): string[] {
  const bare = text.replace(/["'[\]]/g, '').trim();
  // A separator that ends the line is a spreadsheet's padding, and separates nothing.
  return /[,;\t] *[^\s,;]/.test(bare)
    ? bare.split(/[,;\t]/, MAX_FIELDS).map((field) => field.trim())
    : bare.split(/[\s,;]+/, MAX_FIELDS);
}

export function wordsOf(line: Line): string[] {
  return fieldsOf(line).filter(Boolean);
}

export function isComment({ text }: Line): boolean {
  return /^[\s"]*#/.test(text);
}

/** The index of the first line that passes the test, or -1. Long files are not searched to their end. */
export function findOpening(lines: Line[], test: (line: Line, index: number) => boolean): number {
  return lines.slice(0, PLENTY).findIndex(test);
}

/** For the formats that hold one puzzle. */
export function limitLines(lines: Line[]): Line[] {
  return lines.length > PLENTY ? fail(lines[PLENTY], 'The text is too long for one puzzle') : lines;
}

/** The value that occurs most often. */
export function commonest<Value>(values: Value[]): Value | undefined {
  const count = (value: Value): number => values.filter((it) => it === value).length;
  return [...new Set(values)].sort((a, b) => count(b) - count(a))[0];
}
