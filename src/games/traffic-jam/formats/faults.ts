import { GameError, quote } from '../../../core/errors.js';

/** A line of the file that holds something. Rows that were split by `/` share a number. */
export interface Line {
  /** With its indentation, which places a `K` above or below a grid. */
  text: string;
  /** Counted from 1. */
  number: number;
  /** It comes from a list in JSON, and `number` counts the items. */
  isItem?: boolean;
}

export function fail(line: Line, cause: string, place = 'Line'): never {
  throw new GameError('bad-board', `${line.isItem ? 'JSON item' : place} ${line.number}: ${cause}`);
}

export function expected(line: Line, what: string, found: string | number = line.text.trim()): never {
  fail(line, `Expected ${what}, not ${quote(found)}`);
}
