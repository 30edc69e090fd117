import { OUTLINES } from './pack-outlines.js';
import { LETTERS } from './puzzle.js';

const LEVELS = 60;
const FIRST_PAR = 2;
const LAST_PAR = 42;

/** A car, or in capitals a truck, that reaches right or down: its cells, counted from the first in a 6 by 6 board. */
const VEHICLES: Record<string, number[] | undefined> = { r: [0, 1], R: [0, 1, 2], d: [0, 6], D: [0, 6, 12] };

/** An outline is the usual form with one mark for each vehicle but the red car. It compresses to half the size. */
function fillIn(outline: string): string {
  const cells: string[] = [];
  let first = 0;
  let named = 0;
  for (const mark of outline) {
    const id = VEHICLES[mark] ? LETTERS[++named] : mark;
    for (const offset of VEHICLES[mark] ?? [0]) cells[first + offset] = id;
    while (cells[first]) first++;
  }
  return cells.join('');
}

/** The built-in levels, easiest first. */
export const PACK: readonly string[] = (() => OUTLINES.split('\n').map(fillIn))();

/** The fewest moves of each level. They rise gently at first, and twice as fast at the end. */
export const PACK_PARS: readonly number[] = Array.from({ length: LEVELS }, (_, i) => {
  const along = i / (LEVELS - 1);
  return Math.round(FIRST_PAR + ((LAST_PAR - FIRST_PAR) * along * (2 + along)) / 3);
});
