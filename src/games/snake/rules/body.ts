import { shallowCopy, type Cell } from '../../../core.js';
import { CellCounts } from './cell-counts.js';
import type { Direction } from './direction.js';

export interface Segment extends Cell {
  /** Where the snake came out of a portal: the cell at which it went in, next to the segment behind. */
  entry?: Cell;
}

/** The segments of one snake. Moving, growing and asking about a cell take constant time. */
export class Body {
  heading: Direction = 'down';
  length = 0;

  /** A ring buffer. Its size is a power of two above the length, so it also keeps the cell that the tail just left. */
  private ring = new Array<Cell>(1);
  /** Counts down as the snake moves. Modulo the ring's size, it is the head's index. */
  private headSlot = 0;
  private segmentsByCell: CellCounts;

  /** @param cells - Head first. */
  constructor(cells: Cell[], board?: { cols: number; rows: number }) {
    this.segmentsByCell = new CellCounts(board?.cols, board?.rows);
    for (const cell of cells) this.addSegment(cell);
  }

  /** Less than `length` while segments lie on top of each other. */
  get cellsCovered(): number {
    return this.segmentsByCell.size;
  }

  /** 0 is the head. After a move, `length` is where the tail was before it. */
  segment(index: number): Segment {
    return this.ring[this.slotOf(index)];
  }

  segmentsOn(cell: Cell): number {
    return this.segmentsByCell.get(cell);
  }

  moveTo(cell: Segment): void {
    this.headSlot--;
    this.ring[this.slotOf(0)] = cell;
    this.segmentsByCell.add(cell, 1);
    this.segmentsByCell.add(this.segment(this.length), -1);
  }

  addSegment(cell: Cell): void {
    // Doubling the ring by repeating it leaves every segment at the right index for the new size.
    if (this.length + 1 === this.ring.length) this.ring = this.ring.concat(this.ring);
    this.ring[this.slotOf(this.length++)] = cell;
    this.segmentsByCell.add(cell, 1);
  }

  clone(): Body {
    const copy = shallowCopy(this);
    copy.ring = this.ring.slice();
    copy.segmentsByCell = this.segmentsByCell.clone();
    return copy;
  }

  private slotOf(index: number): number {
    return (this.headSlot + index) & (this.ring.length - 1);
  }
}
