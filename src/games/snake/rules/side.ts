import type { Cell } from '../../../core/cell.js';
import type { Body, Segment } from './body.js';
import { opposite, type Direction } from './direction.js';
import type { SnakeRules } from './rule-sets.js';

/** One player's snake: the arrows that wait for a tick, and what a painter shows. */
export class Side {
  /** The arrows that wait for a tick. */
  readonly turns: Direction[] = [];
  /** That of the last move, or of the first while it is awaited. Null until an arrow is pressed. */
  direction: Direction | null = null;
  /** The cell that the tail left in the last tick, or null if it stayed. */
  vacated: Segment | null = null;
  /** The cell that the snake ran into, which may be off the board. */
  crash: Cell | null = null;

  #body: Body;
  #rules: SnakeRules;
  /** Where the tail was before the last tick, if there has been one. */
  #oldTail?: Segment;

  constructor(body: Body, rules: SnakeRules) {
    this.#body = body;
    this.#rules = rules;
  }

  get length(): number {
    return this.#body.length;
  }

  get score(): number {
    return this.length - this.#rules.startLength;
  }

  /** Where the next tick would go. */
  get facing(): Direction {
    return this.turns[0] ?? this.#body.heading;
  }

  /** 0 is the head. The body moves into a crash, so the last legal position is one segment back. */
  segment(index: number): Segment {
    if (this.crash && ++index === this.length) return this.#oldTail!;
    return this.#body.segment(index);
  }

  /** Says whether the rules accepted the arrow. The first always counts, if only to say that the side is ready. */
  steer(arrow: Direction): boolean {
    const accepted = this.#turn(arrow) || !this.direction;
    if (!this.#oldTail) this.direction = this.facing;
    return accepted;
  }

  /** Hands the snake its turn for this tick. */
  beginMove(): void {
    this.#oldTail = this.segment(this.length - 1);
    this.direction = this.#body.heading = this.facing;
    this.turns.shift();
  }

  endMove(crashed: Body[]): void {
    if (crashed.includes(this.#body)) this.crash = this.#body.segment(0);
    this.vacated = this.segment(this.length - 1) === this.#oldTail ? null : this.#oldTail!;
  }

  #turn(arrow: Direction): boolean {
    const { turns } = this;
    const { queuedTurns } = this.#rules;
    if (!queuedTurns) turns.pop();
    const before = turns.at(-1) ?? this.#body.heading;
    // A lone head that has not moved yet has no way back.
    if (arrow === opposite(before) && (this.#oldTail || this.length > 1)) return false;
    if (queuedTurns && (arrow === before || turns.length === queuedTurns)) return false;
    turns.push(arrow);
    return true;
  }
}
