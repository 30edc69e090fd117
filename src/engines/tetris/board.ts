import { GameError, quote } from '../errors.js';

export const MIN_SIZE = 4;
export const MAX_COLS = 40;
export const MAX_ROWS = 80;

function badBoard(cause: string): GameError {
  return new GameError('bad-board', `The board ${cause}`);
}

/** Reads a starting stack as rows in capitals, top first, for a field that is `maxRows` high. */
export function parseBoard(text: string, maxRows: number): string[] {
  // Splitting stops early, so huge text costs little. Only the first and the last part can be blank.
  const rows = text
    .split(/[\n\r/][\s/]*/, maxRows + 3)
    .map((row) => row.trim())
    .filter(Boolean);
  if (rows.length > maxRows) throw badBoard(`has more than the field's ${maxRows} rows`);
  return rows.map((row, y) => {
    const where = `in row ${y + 1}`;
    const cols = row.length;
    if (cols < MIN_SIZE || cols > MAX_COLS)
      throw badBoard(`has ${cols} cells ${where}, not ${MIN_SIZE} to ${MAX_COLS}`);
    const x = row.search(/[^.#IJLOSTZ]/i);
    if (x >= 0) throw badBoard(`has ${quote(row[x])} ${where}, column ${x + 1}, not one of .#IJLOSTZ`);
    if (cols !== rows[0].length) throw badBoard(`has ${cols} cells ${where}, not ${rows[0].length}`);
    // It would vanish with the first piece, and no score is defined for more than four rows.
    if (!row.includes('.')) throw badBoard(`has no empty cell ${where}`);
    return row.toUpperCase();
  });
}
