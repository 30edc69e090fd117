import type { Cell } from '../../../core.js';
import { isSameCell } from './cells.js';
import { DIRECTIONS, step, type Direction } from './direction.js';

/** The model's snake: its length, and both coordinates of its head. Likewise, those of its first item. */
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

/** The model's snake, which knows only the top and the left edge of a board. */
export function defaultBody(x: number, y: number): Cell[] {
  return layBody([{ x, y }], DEFAULT_LENGTH, (cell, direction) => {
    const next = step(cell, direction);
    return next.x < 0 || next.y < 0 ? null : next;
  })!;
}
