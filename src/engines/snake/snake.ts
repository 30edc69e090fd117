import type { Cell } from '../cell.js';
import { optionError } from '../options.js';
import { layBody } from './body.js';
import { checkCell, checkWhole, copyCell } from './cells.js';
import { opposite, readDirection, step, type Direction } from './direction.js';

export interface Segment extends Cell {
  /** Where the snake came out of a portal: the cell at which it went in, next to the segment behind. */
  entry?: Cell;
}

const DEFAULT_LENGTH = 4;

/** A snake by itself knows no board. This stride is wider than any, yet keeps a board's keys small integers. */
const KEY_STRIDE = 0x400000;

function keyOf({ x, y }: Cell): number {
  return y * KEY_STRIDE + x;
}

function defaultBody(x: number, y: number): Cell[] {
  checkCell(x, y);
  if (x === 0) checkWhole('Where x is 0, y', y, DEFAULT_LENGTH - 1, Infinity);
  return layBody([{ x, y }], DEFAULT_LENGTH, (cell, direction) => {
    const next = step(cell, direction);
    return next.x < 0 || next.y < 0 ? null : next;
  })!;
}

/** A snake of any length. Moving, growing and `hitSelf` take constant time. */
export class Snake {
  /** The direction, for rules that check turns themselves. @internal */
  heading: Direction = 'down';

  /** Its size is a power of two, and more than the length: the cell that the tail last left stays in it. */
  #ring = new Array<Cell>(1);
  /** Counts down as the snake moves. Masked, it is the head's place in the ring. */
  #headSlot = 0;
  #length = 0;
  #segmentsByCell = new Map<number, number>();

  /**
   * A snake 4 long that heads down. Its body forms from the head upward; with no room, leftward; with no room,
   * downward. A head at (0, 0), (0, 1) or (0, 2) is refused.
   */
  constructor(x?: number, y?: number);
  /** @internal */
  constructor(x: number, y: number, body: Cell[]);
  constructor(x = 20, y = 20, body = defaultBody(x, y)) {
    for (const cell of body) this.addSegment(cell);
  }

  get head(): Cell {
    return copyCell(this.segment(0));
  }

  /** A copy of every segment, head first. */
  get body(): Cell[] {
    return Array.from({ length: this.#length }, (_, i) => copyCell(this.segment(i)));
  }

  get length(): number {
    return this.#length;
  }

  get direction(): Direction {
    return this.heading;
  }

  /** Less than `length` while segments lie on top of each other. @internal */
  get cellsCovered(): number {
    return this.#segmentsByCell.size;
  }

  /** Advances the head one cell. Every other segment follows the one before it. */
  move(): void {
    this.moveTo(step(this.segment(0), this.heading));
  }

  /** Ignores the opposite of the current direction. */
  changeDir(direction: Direction): void {
    if (!readDirection(direction)) throw optionError('direction', 'must be a Direction', direction);
    if (direction !== opposite(this.heading)) this.heading = direction;
  }

  /** Whether the head is on another segment. */
  hitSelf(): boolean {
    return this.segmentsOn(this.segment(0)) > 1;
  }

  /** Adds a segment on top of the tail, so that it shows one move later. */
  increaseLength(): void {
    this.addSegment(this.segment(this.#length - 1));
  }

  /** 0 is the head. After a move, `length` is where the tail was before it. @internal */
  segment(index: number): Segment {
    return this.#ring[this.#slotOf(index)];
  }

  /** @internal */
  segmentsOn(cell: Cell): number {
    return this.#segmentsByCell.get(keyOf(cell)) ?? 0;
  }

  /** @internal */
  moveTo(cell: Segment): void {
    this.#headSlot--;
    this.#ring[this.#slotOf(0)] = cell;
    this.#count(cell, 1);
    this.#count(this.segment(this.#length), -1);
  }

  /** @internal */
  addSegment(cell: Cell): void {
    // Two copies end to end hold every segment in its slot under the wider mask.
    if (this.#length + 1 === this.#ring.length) this.#ring = this.#ring.concat(this.#ring);
    this.#ring[this.#slotOf(this.#length++)] = cell;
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
