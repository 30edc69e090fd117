import { optionError, type Cell } from '../../../core.js';
import { Body } from './body.js';
import { checkCell, checkWhole, copyCell } from './cells.js';
import { DIRECTIONS, opposite, step, type Direction } from './direction.js';
import { DEFAULT_HEAD_AT, DEFAULT_LENGTH, defaultBody } from './layout.js';

function checkedBody(x: number, y: number): Body {
  checkCell(x, y);
  if (x === 0) checkWhole('Where x is 0, y', y, DEFAULT_LENGTH - 1, Infinity);
  return new Body(defaultBody(x, y));
}

/** A snake of any length. Moving, growing and `hitSelf` take constant time. */
export class Snake {
  #body: Body;

  /**
   * A snake 4 long that heads down. Its body forms from the head upward; with no room, leftward; with no room,
   * downward. A head at (0, 0), (0, 1) or (0, 2) is refused.
   */
  constructor(x?: number, y?: number);
  /** @internal */
  constructor(x: undefined, y: undefined, body: Body);
  constructor(x = DEFAULT_HEAD_AT, y = DEFAULT_HEAD_AT, body = checkedBody(x, y)) {
    this.#body = body;
  }

  get head(): Cell {
    return copyCell(this.#body.segment(0));
  }

  /** A copy of every segment, head first. */
  get body(): Cell[] {
    return Array.from({ length: this.length }, (_, i) => copyCell(this.#body.segment(i)));
  }

  get length(): number {
    return this.#body.length;
  }

  get direction(): Direction {
    return this.#body.heading;
  }

  /** Advances the head one cell. Every other segment follows the one before it. */
  move(): void {
    this.#body.moveTo(step(this.#body.segment(0), this.direction));
  }

  /** Ignores the opposite of the current direction. */
  changeDir(direction: Direction): void {
    if (!DIRECTIONS.includes(direction)) throw optionError('direction', 'must be a Direction', direction);
    if (direction !== opposite(this.direction)) this.#body.heading = direction;
  }

  /** Whether the head is on another segment. */
  hitSelf(): boolean {
    return this.#body.segmentsOn(this.#body.segment(0)) > 1;
  }

  /** Adds a segment on top of the tail, so that it shows one move later. */
  increaseLength(): void {
    this.#body.addSegment(this.#body.segment(this.length - 1));
  }
}
