import { boardError, quote, type GameError } from '../../../core/errors.js';

export const MIN_SIDE = 4;
export const MAX_SIDE = 200;

/** Splits a board into checked rows. White space around them means nothing, so blank text has none. */
export function parseBoard(text: string): string[] {
  const lines: string[] = [];
  // Row by row, so that megabytes of text are refused without being split first.
  for (const [padded] of text.matchAll(/[^\s/][^\r\n/]*/g)) {
    const line = padded.trimEnd();
    const row = lines.push(line);
    if (row > MAX_SIDE || line.length > MAX_SIDE) throw sizeError();
    const stray = /[^#.]/u.exec(line);
    if (stray) {
      throw boardError(`has ${quote(stray[0])} in row ${row}, column ${stray.index + 1}, not "#" or "."`);
    }
    if (line.length !== lines[0].length) {
      throw boardError(`has ${line.length} columns in row ${row}, but ${lines[0].length} in row 1`);
    }
  }
  if (lines.length && Math.min(lines.length, lines[0].length) < MIN_SIDE) throw sizeError();
  return lines;
}

function sizeError(): GameError {
  return boardError(`must have ${MIN_SIDE} to ${MAX_SIDE} rows and columns`);
}
