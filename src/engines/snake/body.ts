import type { Cell } from '../cell.js';
import { isSameCell } from './cells.js';
import { DIRECTIONS, type Direction } from './direction.js';

/**
 * Lays out a new snake, head first: upward where there is room, else leftward, downward or rightward.
 * @param openNeighbour - The next cell that way, or null if there is no room.
 * @returns `begun` extended to `length` cells, or null if they do not fit.
 */
export function layBody(
  begun: Cell[],
  length: number,
  openNeighbour: (cell: Cell, direction: Direction) => Cell | null,
): Cell[] | null {
  if (begun.length === length) return begun;
  for (const direction of DIRECTIONS) {
    const cell = openNeighbour(begun.at(-1)!, direction);
    if (!cell || begun.some((segment) => isSameCell(segment, cell))) continue;
    const body = layBody([...begun, cell], length, openNeighbour);
    if (body) return body;
  }
  return null;
}
