import { GameError } from '../../../core/errors.js';
import { fail, type Line } from './faults.js';

/** Far more lines, and fields on a line, than one puzzle needs. With these limits a wrong file is refused quickly. */
export const MAX_PUZZLE_LINES = 1000;
export const MAX_FIELDS = 200;

/** A pack that keeps to the limits on puzzles and characters has fewer lines than this. */
const MAX_LINES = 1_300_000;

const DATE = /(?<![\w/])(\d\d?\/\d\d?\/\d\d(\d\d)?|\d{4}\/\d\d?\/\d\d?)(?![\w/])/;

/** Leaves out blank lines, the bare separators that spreadsheets write for them, and Markdown's fences. */
export function splitLines(text: string): Line[] {
  const textLines = text.split(/\r\n?|\n/);
  // A slash ends a row, except in a table, a comment, a web address or a date.
  const isTable = textLines.some((textLine) => /orientation/i.test(textLine) && !textLine.includes('/'));
  const lines: Line[] = [];
  textLines.forEach((textLine, index) => {
    if (!textLine) return;
    const rows =
      isTable || /^\s*#\s*\w\w|:\/\//.test(textLine) || DATE.test(textLine)
        ? [textLine]
        : textLine.split('/');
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

/** The number, from 1, of the first blank field between two others in a line of CSV, or else 0. */
export function blankColumnOf(line: Line): number {
  if (!/[,;]/.test(line.text)) return 0;
  const fields = fieldsOf(line);
  const [first, last] = [fields.findIndex(Boolean), fields.findLastIndex(Boolean)];
  return fields.findIndex((field, i) => !field && i > first && i < last) + 1;
}

export function wordsOf(line: Line): string[] {
  return fieldsOf(line).filter(Boolean);
}

export function isComment({ text }: Line): boolean {
  return /^[\s"]*#/.test(text);
}

/** The index of the first line that passes the test, or -1. Long files are not searched to their end. */
export function findOpening(lines: Line[], test: (line: Line, index: number) => boolean): number {
  return lines.slice(0, MAX_PUZZLE_LINES).findIndex(test);
}

/** Refuses more lines than a format that holds one puzzle can need. */
export function limitLines(lines: Line[]): Line[] {
  return lines.length > MAX_PUZZLE_LINES
    ? fail(lines[MAX_PUZZLE_LINES], 'The text is too long for one puzzle')
    : lines;
}

/** The value that occurs most often. */
export function commonest<Value>(values: Value[]): Value | undefined {
  const count = (value: Value): number => values.filter((it) => it === value).length;
  return [...new Set(values)].sort((a, b) => count(b) - count(a))[0];
}
