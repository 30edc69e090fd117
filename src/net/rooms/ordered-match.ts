import type { Match } from '../../core/match.js';
import type { Values } from '../../core/options.js';
import { spellAction } from '../../core/players.js';
import type { RoomInput } from './protocol.js';
import { handlingForSeat } from './room-rules.js';

/** FNV-1a. It only has to notice accidents. */
function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/**
 * A match, and the inputs that it has yet to play. They are ordered by time, then by seat, then as they were added.
 * So the server and every client play them in one order, however they crossed on the network.
 */
export class OrderedMatch {
  readonly match: Match<Values>;
  readonly waiting: RoomInput[];

  constructor(match: Match<Values>, waiting: RoomInput[]) {
    this.match = match;
    this.waiting = [...waiting];
  }

  /** It is equal for two matches that have played the same inputs to the same state. */
  get hash(): number {
    const { timeMs, inputCount, state } = this.match;
    return hashText(JSON.stringify([timeMs, inputCount, state]));
  }

  /** The game time at which something next happens, or `Infinity`. */
  get dueMs(): number {
    const { timeMs, waitMs } = this.match;
    return Math.min(timeMs + waitMs, this.waiting.at(0)?.[0] ?? Infinity);
  }

  add(input: RoomInput): void {
    const [ms, seat] = input;
    const before = this.waiting.findLastIndex((it) => it[0] < ms || (it[0] === ms && it[1] <= seat));
    this.waiting.splice(before + 1, 0, input);
  }

  /** Advances to a time, and leaves that millisecond's inputs waiting, since more may yet come before them. */
  playUntil(ms: number): void {
    this.playThrough(ms - 1);
    this.#advanceTo(ms);
  }

  /** Plays all up to and including a time. Returns whether the rules accepted the last input. */
  playThrough(ms: number): boolean {
    let accepted = false;
    while (this.waiting.length && this.waiting[0][0] <= ms) accepted = this.#play(this.waiting.shift()!);
    this.#advanceTo(ms);
    return accepted;
  }

  clone(): OrderedMatch {
    return new OrderedMatch(this.match.clone(), this.waiting);
  }

  #advanceTo(ms: number): void {
    if (ms > this.match.timeMs) this.match.advance(ms - this.match.timeMs);
  }

  #play([ms, seat, kind, argument]: RoomInput): boolean {
    const { match } = this;
    this.#advanceTo(ms);
    if (kind === 'tap') return match.input(spellAction(seat, argument));
    if (kind === 'press') return match.press(spellAction(seat, argument));
    if (kind === 'set') match.set(handlingForSeat(argument, seat));
    else match.release(spellAction(seat, argument));
    return true;
  }
}
