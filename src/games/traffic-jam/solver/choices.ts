import type { BitBoard } from './bit-board.js';
import { bodiesOf, distanceTo } from './bits.js';

/**
 * Slides of which any one will do. It holds pairs of numbers: the end of a vehicle that leads, and how many cells it
 * goes. The list is flat because the estimator makes millions of them.
 */
export type Choice = number[];

/** The slides that bring another vehicle into any of the first `cells` cells ahead of an end, which are free. */
export function slidesInto(
  board: BitBoard,
  links: Int32Array,
  end: number,
  sign: number,
  cells: number,
): Choice {
  const choice: Choice = [];
  for (let step = 1; step <= cells; step++) {
    const across = board.crossing[end + sign * step];
    addNearest(choice, board, links, across, -1);
    addNearest(choice, board, links, across, 1);
  }
  // A vehicle further along the same lane can come too.
  addNearest(choice, board, links, end + sign * cells, sign);
  return choice;
}

/** Adds the slide that brings the next vehicle on the side `sign` into a free cell, if there is such a vehicle. */
function addNearest(choice: Choice, board: BitBoard, links: Int32Array, cell: number, sign: number): void {
  const bodies = bodiesOf(links[cell >> 5]);
  const cells = distanceTo(bodies | board.barriers[cell >> 5], cell, sign);
  const end = cell + sign * cells;
  if (bodies & (1 << end)) choice.push(end, cells);
}

/** Whether a plan makes one of the slides already. `cleared` holds how far it moves each end. */
export function isPlanned(choice: Choice, cleared: Int32Array): boolean {
  for (let i = 0; i < choice.length; i += 2) if (cleared[choice[i]] >= choice[i + 1]) return true;
  return false;
}
