import { shallowCopy, type Cell } from '../../../core.js';
import type { Body, Segment } from './body.js';
import { opposite, type Direction } from './direction.js';
import type { SnakeRules } from './rule-sets.js';

/** One player's snake: the arrows that wait for a tick, and what a painter shows. */
export class Side {
  /** The arrows that wait for a tick. */
  turns: Direction[] = [];
  /** That of the last move, or of the first while it is awaited. Null until an arrow is pressed. */
  direction: Direction | null = null;
  /** The cell that the tail left in the last tick, or null if it stayed. */
  vacated: Segment | null = null;
  /** The cell that the snake ran into, which may be off the board. */
  crash: Cell | null = null;

  private body: Body;
  private rules: SnakeRules;
  /** Where the tail was before the last tick, if there has been one. */
  private oldTail?: Segment;
  private oldLength = Infinity;

  constructor(body: Body, rules: SnakeRules) {
    this.body = body;
    this.rules = rules;
  }

  get length(): number {
    return this.body.length;
  }

  get score(): number {
    return this.length - this.rules.startLength;
  }

  /** It ate in the last tick. */
  get hasGrown(): boolean {
    return this.length > this.oldLength;
  }

  /** Where the next tick would go. */
  get facing(): Direction {
    return this.turns[0] ?? this.body.heading;
  }

  /** 0 is the head. The body moves into a crash, so the last legal position is one segment back. */
  segment(index: number): Segment {
    if (this.crash && ++index === this.length) return this.oldTail!;
    return this.body.segment(index);
  }

  /** Whether this would be the side's first arrow, and points back into the snake. */
  startsBackward(arrow: Direction): boolean {
    return !this.direction && this.length > 1 && arrow === opposite(this.body.heading);
  }

  /**
   * Says whether the rules accepted the arrow. The first always counts, if only to say that the side is ready.
   * A match drops one that `startsBackward`, but a recording may hold one, and the snake then sets off as it faces.
   */
  steer(arrow: Direction): boolean {
    const accepted = this.turn(arrow) || !this.direction;
    if (!this.oldTail) this.direction = this.facing;
    return accepted;
  }

  /** Hands the snake its turn for this tick. */
  beginMove(): void {
    this.oldLength = this.length;
    this.oldTail = this.segment(this.length - 1);
    this.direction = this.body.heading = this.facing;
    this.turns.shift();
  }

  endMove(crashed: Body[]): void {
    if (crashed.includes(this.body)) this.crash = this.body.segment(0);
    this.vacated = this.segment(this.length - 1) === this.oldTail ? null : this.oldTail!;
  }

  clone(body: Body): Side {
    const copy = shallowCopy(this);
    copy.body = body;
    copy.turns = this.turns.slice();
    return copy;
  }

  private turn(arrow: Direction): boolean {
    const { turns } = this;
    const { queuedTurns } = this.rules;
    if (!queuedTurns) turns.pop();
    const before = turns.at(-1) ?? this.body.heading;
    // A lone head that has not moved yet has no way back.
    if (arrow === opposite(before) && (this.oldTail || this.length > 1)) return false;
    if (queuedTurns && (arrow === before || turns.length === queuedTurns)) return false;
    turns.push(arrow);
    return true;
  }
}
