import type { Cell } from '../../../core.js';
import { isSameCell } from './cells.js';
import { DIRECTIONS, step, type Direction } from './direction.js';

// The start under the `field` rules: a snake of 4 with its head at (20, 20), and an item at (25, 25).
export const DEFAULT_LENGTH = 4;
export const DEFAULT_HEAD_AT = 20;
export const DEFAULT_ITEM_AT = 25;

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
    const cell = openNeighbour(begun[begun.length - 1], direction);
    if (!cell || begun.some((segment) => isSameCell(segment, cell))) continue;
    begun.push(cell);
    if (layBody(begun, length, openNeighbour)) return begun;
    begun.pop();
  }
  return null;
}

/** The body of a new `Snake`. It has no board, so only negative coordinates are out of bounds. */
export function defaultBody(x: number, y: number): Cell[] {
  return layBody([{ x, y }], DEFAULT_LENGTH, (cell, direction) => {
    const next = step(cell, direction);
    return next.x < 0 || next.y < 0 ? null : next;
  })!;
}
