import { INPUT_WINDOW_MS, MAX_LEAD_MS, OrderedMatch, otherSeat } from 'arcade-elements/rooms';
import type {
  Move,
  Outcome,
  RoomInput,
  RoomRules,
  RoundState,
  Seat,
  SyncMessage,
} from 'arcade-elements/rooms';
import { Refusal } from './refusal.js';

/** A game that goes past either limit is a draw, so that a room's memory and its `room` message stay bounded. */
const MAX_DURATION_MS = 3_600_000;
const MAX_INPUTS = 100_000;

type Values = Record<string, unknown>;

/**
 * One game in a room. Its match runs behind the clock by the window for late inputs, so the server never rolls back.
 * Times are game times, unless they are named `nowMs` or `startMs`.
 */
export class Round {
  readonly number: number;
  readonly startMs: number;
  outcome: Outcome | null = null;

  #game: OrderedMatch;
  #received = [0, 0];
  #lastInputMs = [0, 0];
  #heldActions = [new Set<string>(), new Set<string>()];
  /** The match has been asked to play until then. One that has ended stopped earlier. */
  #settledMs = 0;

  constructor(number: number, startMs: number, rules: RoomRules, options: Values, handlings: Values[]) {
    const { match, opening } = rules.startMatch(options, handlings);
    this.number = number;
    this.startMs = startMs;
    this.#game = new OrderedMatch(match, opening);
  }

  get state(): RoundState {
    const { number, startMs, outcome } = this;
    const { match, waiting } = this.#game;
    return { number, startMs, recording: match.recording!, waiting, received: this.#received, outcome };
  }

  get sync(): SyncMessage {
    const { outcome } = this;
    return { type: 'sync', ms: this.#settledMs, hash: this.#game.hash, received: this.#received, outcome };
  }

  /** Takes a player's move. Returns it with the time at which it is played, and its index among the seat's. */
  take(seat: Seat, ms: number, move: Move, nowMs: number): { input: RoomInput; index: number } {
    const leadMs = ms - Math.floor(nowMs - this.startMs);
    if (leadMs > MAX_LEAD_MS)
      throw new Refusal('future-input', `An input was stamped ${leadMs} ms in the future`);
    return { input: this.#add(seat, ms, move, nowMs), index: this.#received[seat - 1]++ };
  }

  /** Lets go of the keys of a player whose connection has gone. Returns the inputs that do so. */
  releaseKeys(seat: Seat, nowMs: number): RoomInput[] {
    return [...this.#heldActions[seat - 1]].map((action) =>
      this.#add(seat, Infinity, ['release', action], nowMs),
    );
  }

  /** Plays all that no late input can change any more. This may end the game. */
  settle(nowMs: number): void {
    const ms = Math.floor(nowMs - this.startMs) - INPUT_WINDOW_MS;
    if (ms <= this.#settledMs) return;
    this.#settledMs = ms;
    this.#game.playUntil(ms);
    const { result } = this.#game.match;
    if (result) {
      const winner = result.won ? 1 : result.reason === 'draw' ? null : 2;
      this.outcome = { winner, forfeit: false };
    } else if (ms > MAX_DURATION_MS || this.#received[0] + this.#received[1] > MAX_INPUTS) {
      this.outcome = { winner: null, forfeit: false };
    }
  }

  /** Ends the game against a player who has gone. If the other has gone too, nobody wins. */
  forfeit(seat: Seat, bothGone: boolean): void {
    this.outcome = { winner: bothGone ? null : otherSeat(seat), forfeit: true };
  }

  #add(seat: Seat, stampMs: number, move: Move, nowMs: number): RoomInput {
    const presentMs = Math.floor(nowMs - this.startMs);
    const earliestMs = Math.max(presentMs - INPUT_WINDOW_MS, this.#lastInputMs[seat - 1]);
    const ms = (this.#lastInputMs[seat - 1] = Math.max(earliestMs, Math.min(stampMs, presentMs)));
    const input: RoomInput = [ms, seat, ...move];
    this.#game.add(input);
    if (move[0] === 'press') this.#heldActions[seat - 1].add(move[1]);
    else if (move[0] === 'release') this.#heldActions[seat - 1].delete(move[1]);
    return input;
  }
}
