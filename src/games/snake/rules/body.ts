import type { Cell } from '../../../core/cell.js';
import type { Direction } from './direction.js';

export interface Segment extends Cell {
  /** Where the snake came out of a portal: the cell at which it went in, next to the segment behind. */
  entry?: Cell;
}

/** A body by itself knows no board. This stride is wider than any, yet keeps a board's keys small integers. */
const KEY_STRIDE = 0x400000;

function keyOf({ x, y }: Cell): number {
  return y * KEY_STRIDE + x;
}

/** The segments of one snake. Moving, growing and asking about a cell take constant time. */
export class Body {
  heading: Direction = 'down';
  length = 0;

  /** Its size is a power of two, and more than the length: the cell that the tail last left stays in it. */
  #ring = new Array<Cell>(1);
  /** Counts down as the snake moves. Masked, it is the head's place in the ring. */
  #headSlot = 0;
  #segmentsByCell = new Map<number, number>();

  /** @param cells - Head first. */
  constructor(cells: Cell[]) {
    for (const cell of cells) this.addSegment(cell);
  }

  /** Less than `length` while segments lie on top of each other. */
  get cellsCovered(): number {
    return this.#segmentsByCell.size;
  }

  /** 0 is the head. After a move, `length` is where the tail was before it. */
  segment(index: number): Segment {
    return this.#ring[this.#slotOf(index)];
  }

  segmentsOn(cell: Cell): number {
    return this.#segmentsByCell.get(keyOf(cell)) ?? 0;
  }

  moveTo(cell: Segment): void {
    this.#headSlot--;
    this.#ring[this.#slotOf(0)] = cell;
    this.#count(cell, 1);
    this.#count(this.segment(this.length), -1);
  }

  addSegment(cell: Cell): void {
    // Two copies end to end hold every segment in its slot under the wider mask.
    if (this.length + 1 === this.#ring.length) this.#ring = this.#ring.concat(this.#ring);
    this.#ring[this.#slotOf(this.length++)] = cell;
    this.#count(cell, 1);
  }

  #slotOf(index: number): number {
    return (this.#headSlot + index) & (this.#ring.length - 1);
  }

  #count(cell: Cell, change: number): void {
    const segments = this.segmentsOn(cell) + change;
    if (segments) this.#segmentsByCell.set(keyOf(cell), segments);
    else this.#segmentsByCell.delete(keyOf(cell));
  }
}
