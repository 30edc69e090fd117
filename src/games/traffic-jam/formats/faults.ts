import { GameError, quote } from '../../../core/errors.js';

/** A line of the text that is not blank. Rows that were split by `/` share a number. */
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

/** Ends the message for a text in a layout that no reader knows. */
export const KNOWN_LAYOUTS =
  'Known layouts include a grid, such as "..B./XXB./..../....", and a CSV, such as ' +
  '"car,col,row,orientation,length" above "X,1,3,H,2"';

export function unknownLayout(line: Line): never {
  fail(line, `The text has an unknown layout at ${quote(line.text.trim())}. ${KNOWN_LAYOUTS}`);
}
