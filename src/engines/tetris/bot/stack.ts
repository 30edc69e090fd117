import type { Field } from '../field.js';

/** A bit board: one number for each column, in which bit 0 is the lowest row. */
export type Stack = number[];

/** With a piece on top and its kicks, this many rows still fit the 30 bits that JavaScript engines are quick at. */
const MAX_HEADROOM = 24;
const MAX_HEIGHT = 21;

/** As much of a field as a bot thinks about: all of it, or the top of a very tall stack. */
export interface View {
  stack: Stack;
  /** The field's row that is bit 0. */
  floorRow: number;
  /** Rows from there to the top of the field. */
  headroom: number;
}

export function viewOf(field: Field): View {
  const floorRow = Math.min(field.rows - 1, field.topRow + MAX_HEIGHT - 1);
  const stack: Stack = [];
  for (let x = 0; x < field.cols; x++) {
    let column = 0;
    for (let y = field.topRow; y <= floorRow; y++) column = (column << 1) | +field.isFilled(x, y);
    stack.push(column);
  }
  return { stack, floorRow, headroom: Math.min(floorRow + 1, MAX_HEADROOM) };
}

export function heightOf(column: number): number {
  return 32 - Math.clz32(column);
}

export function countBits(bits: number): number {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

/** The rows that are full, as bits. */
export function fullRowsOf(stack: Stack): number {
  let rows = -1;
  for (let x = 0; rows && x < stack.length; x++) rows &= stack[x];
  return rows;
}

export function clearRows(stack: Stack, rows: number): void {
  while (rows) {
    const below = (1 << (heightOf(rows) - 1)) - 1;
    for (let x = 0; x < stack.length; x++) stack[x] = (stack[x] & below) | ((stack[x] >> 1) & ~below);
    rows &= below;
  }
}
