import { GameError, quote } from '../../errors.js';

/** A line of the file that holds something. Rows that were split by `/` share a number. */
export interface Line {
  /** With its indentation, which places a `K` above or below a grid. */
  text: string;
  /** Counted from 1. */
  number: number;
}

/** A format shows itself this early, so long files are not searched once for each format. */
const OPENING_LINES = 30;

/** Leaves out blank lines, and the rows of bare separators that spreadsheets write for them. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  text.split(/\r\n?|\n/).forEach((whole, index) => {
    // A comment may hold a web address or a date.
    for (const row of /^\s*#\s*\w\w/.test(whole) ? [whole] : whole.split('/')) {
      if (/[^\s,;"]/.test(row)) lines.push({ text: row, number: index + 1 });
    }
  });
  return lines;
}

/** Splits at commas, semicolons or tabs, or else at spaces. Blank fields stay, to keep columns in line. */
export function fieldsOf({ text }: Line): string[] {
  const bare = text.replaceAll('"', '').trim();
  return bare.split(/[,;\t]/.test(bare) ? /[,;\t]/ : /\s+/).map((field) => field.trim());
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

export function fail(line: Line, cause: string, place = 'Line'): never {
  throw new GameError('bad-board', `${place} ${line.number}: ${cause}`);
}

export function expected(line: Line, what: string, found = line.text.trim()): never {
  fail(line, `Expected ${what}, not ${quote(found)}`);
}
