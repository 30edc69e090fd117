// The rules that only a game for two has.
import type { Cell } from '../cell.js';
import { boardError } from './board-text.js';
import type { Board } from './board.js';
import { layBody } from './body.js';
import { isSameCell } from './cells.js';
import type { SnakeRules } from './rules.js';
import type { Snake } from './snake.js';
import { roomAround } from './start.js';

/** Room counts for more than any distance from the best place. */
const ROOM_WORTH = 400;

/** Where a half turn of the board takes a cell. */
function across({ cols, rows }: Board, { x, y }: Cell): Cell {
  return { x: cols - 1 - x, y: rows - 1 - y };
}

/**
 * Two bodies, head first, that a half turn of the board swaps. The first is in the left half, as near its middle
 * as room allows. Each has a neck to give it a heading, even where the snake will be a lone head.
 */
export function findDuelStart(board: Board, { startLength }: SnakeRules): Cell[][] {
  const middle = { x: board.cols >> 2, y: (board.rows - 1) >> 1 };
  const fits = (cell: Cell | null): Cell | null =>
    cell && 2 * cell.x + 1 < board.cols && board.isOpen(across(board, cell)) ? cell : null;
  let best: Cell[][] | undefined;
  let bestWorth = -Infinity;
  for (const head of board.area.filter(fits)) {
    const body = layBody([head], Math.max(2, startLength), (cell, direction) =>
      fits(board.openNeighbour(cell, direction)),
    );
    if (!body) continue;
    const bodies = [body, body.map((cell) => across(board, cell))];
    const room = Math.min(...bodies.map((body) => roomAround(board, body)));
    const worth = ROOM_WORTH * room - board.distance(head, middle);
    if (worth > bestWorth) [best, bestWorth] = [bodies, worth];
  }
  if (!best || board.area.length <= 2 * startLength) {
    throw boardError('has no room for an apple and two snakes opposite each other');
  }
  return best;
}

/** Where the next of the first apples favours neither snake: opposite the one before, or as far from both heads. */
export function fairCells(board: Board, snakes: Snake[], placed: Cell[], count: number): Cell[] {
  if (placed.length % 2) return [across(board, placed.at(-1)!)];
  if (placed.length + 1 < count) return [];
  const [first, second] = snakes.map((snake) => snake.head);
  return board.area.filter(
    (cell) => Math.abs(board.distance(cell, first) - board.distance(cell, second)) < 2,
  );
}

/** Whether `snake` is out for meeting `other`, once both have moved and eaten. */
export function runsInto(snake: Snake, other: Snake): boolean {
  const head = snake.segment(0);
  const beatenHeads = isSameCell(head, other.segment(0)) && snake.length > other.length ? 1 : 0;
  // Lone heads that swap cells would otherwise pass through each other.
  const swapped = isSameCell(head, other.segment(1)) && isSameCell(other.segment(0), snake.segment(1));
  return swapped || other.segmentsOn(head) > beatenHeads;
}
