import type { Cell } from '../../../core.js';
import type { Board } from './board.js';
import { DIRECTIONS } from './direction.js';

/** A new wall is more steps than this from every head. */
export const WALL_CLEARANCE = 3;

/**
 * Whether the eight cells around are open. They then form a ring, so a wall here touches no other, cuts nothing
 * off and makes no dead end.
 */
export function standsAlone(board: Board, cell: Cell): boolean {
  return DIRECTIONS.every((direction, i) => {
    const beside = board.openNeighbour(cell, direction);
    return beside && board.openNeighbour(beside, DIRECTIONS.at(i - 1)!);
  });
}
