/** A bit board: one number for each column, in which bit 0 is the lowest row. */
export type Stack = number[];

/** A wall is a column without a gap. */
export function columnAt(stack: Stack, x: number): number {
  return x >= 0 && x < stack.length ? stack[x] : -1;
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
