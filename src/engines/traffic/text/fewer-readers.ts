// Stands in for `more-readers.ts`: it knows those formats by their look, and says where they are read.
import { GameError } from '../../errors.js';
import { PLENTY } from './lines.js';
import type * as full from './more-readers.js';

/** Two numbers before or after an orientation, or an id and both ends. */
const VEHICLE = /\d\W*\d\W*[hv]|\b[hv]\w*\W+\d+\W+\d|^\W*\w+(\W+\d+){4}\W*$/i;

function refuse(format: string): never {
  throw new GameError('bad-board', `This file does not read ${format}, but loader.js does`);
}

export const readJson: typeof full.readJson = (text) =>
  /^(```\w*\s+)?([[{][[\s]*["{]|\[\s*\[\s*\d+,)/.test(text.trim()) ? refuse('JSON') : undefined;

export const readBareList: typeof full.readBareList = (lines, _, fewest) =>
  lines.slice(0, PLENTY).filter(({ text }) => VEHICLE.test(text.slice(0, 40))).length >= fewest
    ? refuse('a list of vehicles without a header')
    : undefined;
