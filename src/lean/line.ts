import { refusal } from './refusal.js';

export const LINE_PREFIX = 'rec1';

/** JSON is read wherever a line is. */
export const writeLine = JSON.stringify;

export function readLine(): never {
  throw refusal('A recording as a line');
}
