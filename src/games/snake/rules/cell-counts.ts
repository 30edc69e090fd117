import { shallowCopy, type Cell } from '../../../core.js';

/** Wider than any board, yet small enough that nearby cells get small integers as keys. */
const KEY_STRIDE = 0x400000;

/** A count for each cell. Those of a board are in an array, which is quick to read and to copy. */
export class CellCounts {
  /** How many cells have a count above 0. */
  size = 0;

  private onBoard: Int32Array;
  /** For a head that has crashed over the edge, and for a snake that has no board. */
  private offBoard = new Map<number, number>();

  constructor(
    private readonly cols = 0,
    private readonly rows = 0,
  ) {
    this.onBoard = new Int32Array(cols * rows);
  }

  get({ x, y }: Cell): number {
    return this.isOnBoard(x, y)
      ? this.onBoard[y * this.cols + x]
      : (this.offBoard.get(y * KEY_STRIDE + x) ?? 0);
  }

  add(cell: Cell, change: number): void {
    const { x, y } = cell;
    const before = this.get(cell);
    const count = before + change;
    this.size += Math.sign(count) - Math.sign(before);
    if (this.isOnBoard(x, y)) this.onBoard[y * this.cols + x] = count;
    else if (count) this.offBoard.set(y * KEY_STRIDE + x, count);
    else this.offBoard.delete(y * KEY_STRIDE + x);
  }

  clone(): CellCounts {
    const copy = shallowCopy(this);
    copy.onBoard = this.onBoard.slice();
    copy.offBoard = new Map(this.offBoard);
    return copy;
  }

  private isOnBoard(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.cols && y < this.rows;
  }
}
