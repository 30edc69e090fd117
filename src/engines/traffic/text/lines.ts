import { GameError } from '../../errors.js';
import { fail, type Line } from './faults.js';

/** A format shows itself this early, so long files are not searched once for each format. */
const OPENING_LINES = 30;

/** Far more lines, or fields on a line, than one puzzle needs. It spares the work of reading a wrong file. */
const PLENTY = 1000;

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
    for (const row of isTable || /^\s*#\s*\w\w/.test(whole) ? [whole] : whole.split('/')) {
      if (/[^\s,;"]/.test(row) && !row.includes('```')) lines.push({ text: row, number: index + 1 });
      if (lines.length > MAX_LINES)
        throw new GameError('over-limit', `The text has more than ${MAX_LINES} lines`);
    }
  });
  return lines;
}

/** Splits at commas, semicolons or tabs, or else at spaces. Blank fields stay, to keep columns in line. */
export function fieldsOf({ text }: Line): string[] {
  const bare = text.replaceAll('"', '').trim();
  // A separator that ends the line is a spreadsheet's padding, and separates nothing.
  return /[,;\t] *[^\s,;]/.test(bare)
    ? bare.split(/[,;\t]/, PLENTY).map((field) => field.trim())
    : bare.split(/[\s,;]+/, PLENTY);
}

export function wordsOf(line: Line): string[] {
  return fieldsOf(line).filter(Boolean);
}

export function isComment({ text }: Line): boolean {
  return /^[\s"]*#/.test(text);
}

/** The index of the first opening line that passes the test, or -1. */
export function findOpening(lines: Line[], test: (line: Line) => boolean): number {
  return lines.slice(0, OPENING_LINES).findIndex(test);
}

/** For the formats that hold one puzzle. */
export function limitLines(lines: Line[]): Line[] {
  return lines.length > PLENTY ? fail(lines[PLENTY], 'The text is too long for one puzzle') : lines;
}
