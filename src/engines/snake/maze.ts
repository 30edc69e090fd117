import type { Cell } from '../cell.js';
import type { Board } from './board.js';
import { DIRECTIONS } from './direction.js';

/** A new wall is more steps than this from every head. */
export const WALL_CLEARANCE = 3;

/**
 * Whether the eight cells around are open. They then form a ring, so a wall here touches no other, cuts nothing
 * off and makes no dead end.
 */
function standsAlone(board: Board, cell: Cell): boolean {
  return DIRECTIONS.every((direction, i) => {
    const beside = board.openNeighbour(cell, direction);
    return beside && board.openNeighbour(beside, DIRECTIONS.at(i - 1)!);
  });
}

/**
 * Draws the cell for a new wall, if there is one.
 * @param sites - Cells that may yet get a wall. One that never can is dropped, so no game searches the board twice.
 */
export function drawWall(
  board: Board,
  sites: Cell[],
  draw: (bound: number) => number,
  isSafe: (cell: Cell) => boolean,
): Cell | undefined {
  for (let untried = sites.length; untried;) {
    const index = draw(untried--);
    const cell = sites[index];
    sites[index] = sites[untried];
    sites[untried] = cell;
    if (!board.isOpen(cell) || !standsAlone(board, cell)) {
      sites[untried] = sites.at(-1)!;
      sites.pop();
    } else if (isSafe(cell)) return cell;
  }
}
