import { optionError, type Cell } from '../../../core.js';

const MAX_COORDINATE = 1e9;

export function isSameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function copyCell({ x, y }: Cell): Cell {
  return { x, y };
}

export function checkWhole(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw optionError(name, `must be a whole number from ${min} to ${max}`, value);
  }
}

export function checkCell(x: number, y: number): void {
  checkWhole('x', x, 0, MAX_COORDINATE);
  checkWhole('y', y, 0, MAX_COORDINATE);
}
