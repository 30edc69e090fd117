// The rules that only a game for two has.
import type { Cell } from '../../../core.js';
import type { Board } from './board.js';
import type { Body } from './body.js';
import { isSameCell } from './cells.js';

/** Where a half turn of the board takes a cell. The second snake starts as the first one, turned in this way. */
export function across({ cols, rows }: Board, { x, y }: Cell): Cell {
  return { x: cols - 1 - x, y: rows - 1 - y };
}

/** Where the first apples favour neither snake. On some boards no cell is nearer than one step to being even. */
export function fairCells(board: Board, head: Cell): Cell[] {
  const otherHead = across(board, head);
  return board.area.filter(
    (cell) => Math.abs(board.distance(cell, head) - board.distance(cell, otherHead)) < 2,
  );
}

/** Whether `snake` is out for meeting `other`, once both have moved and eaten. */
export function runsInto(snake: Body, other: Body): boolean {
  const head = snake.segment(0);
  const beatenHeads = isSameCell(head, other.segment(0)) && snake.length > other.length ? 1 : 0;
  // Lone heads that swap cells would otherwise pass through each other.
  const swapped = isSameCell(head, other.segment(1)) && isSameCell(other.segment(0), snake.segment(1));
  return swapped || other.segmentsOn(head) > beatenHeads;
}
