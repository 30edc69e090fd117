import type { Cell } from '../../../core.js';
import type { Board } from '../rules/board.js';
import { DIRECTIONS, step, type Direction } from '../rules/direction.js';

/** By cell index: the cells to which the autopilot lets the snake go from there. */
export type Exits = number[][];

/** Every move that the walls allow. */
export function openExits(board: Board): Exits {
  return listExits(board, () => DIRECTIONS);
}

/**
 * One-way lanes for a board with no walls and an even side: rows and columns run in alternate directions.
 * Cells then pair up, each pair sharing its exits, so a snake that keeps to the lanes can visit all the free
 * cells that it can reach in one go (see `tour`). The lanes are mirrored to suit a snake that heads down from `head`.
 */
export function laneExits(board: Board, head: Cell): Exits {
  const { cols, rows } = board;
  const mirrorX = ({ x }: Cell): number => (2 * head.x < cols ? x : cols - 1 - x);
  const flipsY = mirrorX(head) % 2 === 1;
  const [left, right]: Direction[] = 2 * head.x < cols ? ['left', 'right'] : ['right', 'left'];
  const [up, down]: Direction[] = flipsY ? ['down', 'up'] : ['up', 'down'];
  return listExits(board, (cell) => {
    const x = mirrorX(cell);
    const y = flipsY ? rows - 1 - cell.y : cell.y;
    const across = y % 2 ? right : left;
    const along = x % 2 ? up : down;
    // An odd side has a line left over. The lane beside it takes it in by weaving.
    if (rows % 2 && y === rows - 1) return [x % 2 ? up : right];
    if (rows % 2 && y === rows - 2 && along === down) return [down];
    if (cols % 2 && x === cols - 1) return [y % 2 ? up : left];
    if (cols % 2 && x === cols - 2 && across === right) return [right];
    // Lanes meet across joined edges only where the side is even.
    return [across, along].filter(
      (direction) => (direction === along ? rows : cols) % 2 === 0 || board.isOpen(step(cell, direction)),
    );
  });
}

function listExits(board: Board, directionsFrom: (cell: Cell) => readonly Direction[]): Exits {
  const exits: Exits = [];
  for (let index = 0; index < board.cols * board.rows; index++) {
    const cell = board.cellAt(index);
    const cells = directionsFrom(cell).flatMap((direction) => board.openNeighbour(cell, direction) ?? []);
    exits.push(cells.map((next) => board.indexOf(next)));
  }
  return exits;
}
