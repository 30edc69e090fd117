import type { Game, RulesEvent } from '../../core/game.js';
import type { Match, MatchEvent } from '../../core/match.js';
import type { Values } from '../../core/options.js';
import { Playback } from '../../core/playback.js';
import { readRecording } from '../../core/read-recording.js';
import { EventFilter, type EventCounts } from './event-filter.js';
import { OrderedMatch } from './ordered-match.js';
import { otherSeat } from './protocol.js';
import type { Move, Outcome, RoomInput, RoundState, Seat, SyncMessage } from './protocol.js';

/** Without word from the server, the game stands still this far past what is confirmed. */
const MAX_PREDICTION_MS = 5000;

/** A copy of the prediction that has been played on, and can still be thrown away. */
interface Trial {
  game: OrderedMatch;
  events: MatchEvent[];
  accepted: boolean;
}

/**
 * One game of a room, as a client knows it. It keeps the match that the server has confirmed, and a copy that runs
 * on to the present with the inputs known so far. When a late input arrives, the copy is made again. The copy never
 * ends: only the server ends a game.
 */
export class Prediction {
  readonly number: number;
  readonly startMs: number;
  outcome: Outcome | null;
  /** The game time by the client's clock. It never falls, and is negative during the countdown. */
  nowMs = -Infinity;

  #seat: Seat | null;
  #confirmed: OrderedMatch;
  #confirmedCounts: EventCounts = new Map();
  #predicted: OrderedMatch;
  #predictedCounts: EventCounts = new Map();
  /** The prediction lacks something from its past. */
  #stale = true;
  /** The prediction waits just before an ending that may not be true. */
  #held = false;
  /** The player's inputs that the server has not confirmed, and how many came before them. */
  #own: RoomInput[] = [];
  #ownBefore: number;
  #filter = new EventFilter();
  #events: RulesEvent[] = [];

  constructor(game: Game<Values>, state: RoundState, seat: Seat | null) {
    const { match } = new Playback(game, readRecording(state.recording)).playTo();
    match.observer = (events): void => this.#collect(events, this.#confirmedCounts);
    this.number = state.number;
    this.startMs = state.startMs;
    this.outcome = state.outcome;
    this.#seat = seat;
    this.#confirmed = new OrderedMatch(match, state.waiting);
    this.#predicted = this.#confirmed.clone();
    this.#ownBefore = seat ? state.received[seat - 1] : 0;
  }

  /** The match to show. After `advance` or `play` it may be another object. */
  get match(): Match<Values> {
    return this.outcome ? this.confirmed : this.#predicted.match;
  }

  /** The part of the game that can no longer change. */
  get confirmed(): Match<Values> {
    return this.#confirmed.match;
  }

  /** Game time until `advance` has something to do, or `Infinity`. */
  get waitMs(): number {
    if (this.outcome) return Infinity;
    if (this.nowMs < 0) return -this.nowMs;
    if (this.#stale) return 0;
    const { dueMs } = this.#predicted;
    return this.#held || dueMs > this.#limitMs ? Infinity : Math.max(0, dueMs - this.nowMs);
  }

  get #limitMs(): number {
    return this.confirmed.timeMs + MAX_PREDICTION_MS;
  }

  /** The player's inputs after the first `count`. */
  ownInputsAfter(count: number): RoomInput[] {
    return this.#own.slice(Math.max(0, count - this.#ownBefore));
  }

  /** What the rules have reported since the last call. Nothing comes twice. */
  takeEvents(): RulesEvent[] {
    return this.#events.splice(0);
  }

  advance(nowMs: number): void {
    this.nowMs = Math.max(this.nowMs, Math.floor(nowMs));
    if (this.outcome) return;
    if (this.#stale) this.#rollBack();
    const untilMs = Math.min(Math.max(0, this.nowMs), this.#limitMs);
    while (!this.#held && this.#predicted.dueMs <= untilMs) this.#playOn(untilMs);
    if (!this.#held) this.#predicted.playThrough(untilMs);
    this.#filter.review(this.#predictedCounts, this.nowMs);
  }

  /** Plays the player's own move at `nowMs`, and returns whether the rules are expected to accept it. */
  play(move: Move): boolean {
    const input: RoomInput = [this.nowMs, this.#seat!, ...move];
    // The server may be ahead of a slow clock, and the move then has to wait for its place.
    if (this.nowMs !== this.#predicted.match.timeMs || this.#stale) this.addOwn(input);
    else {
      this.#own.push(input);
      this.#predicted.add(input);
      if (!this.#held) return this.#playOn(this.nowMs);
    }
    return true;
  }

  /** Adds an input that the player made earlier. */
  addOwn(input: RoomInput): void {
    this.#own.push(input);
    this.#stale = true;
  }

  /** Adds an input that the server has passed on. */
  receive(input: RoomInput): void {
    this.#confirmed.add(input);
    if (this.#held || input[0] <= this.#predicted.match.timeMs) this.#stale = true;
    else this.#predicted.add(input);
  }

  /** The server plays one of the player's own inputs at another time. */
  move(index: number, ms: number): void {
    this.#own[index - this.#ownBefore][0] = ms;
    this.#stale = true;
  }

  /** Returns whether the confirmed match is the same as the server's. If it is not, it must be replaced. */
  confirm({ ms, hash, received, outcome }: SyncMessage): boolean {
    const count = this.#seat ? received[this.#seat - 1] : 0;
    for (const input of this.#own.splice(0, count - this.#ownBefore)) this.#confirmed.add(input);
    this.#ownBefore = count;
    this.#confirmed.playUntil(ms);
    this.#stale = true;
    if (this.#confirmed.hash !== hash || (!outcome && this.confirmed.status === 'over')) return false;
    this.outcome = outcome;
    return true;
  }

  #rollBack(): void {
    this.#predicted = this.#confirmed.clone();
    this.#predictedCounts = new Map(this.#confirmedCounts);
    this.#stale = false;
    this.#held = this.confirmed.status === 'over';
    // The server never lets an input overtake the one before it, or change what is confirmed.
    let earliestMs = this.confirmed.timeMs;
    for (const [ms, ...rest] of this.#own) {
      earliestMs = Math.max(earliestMs, ms);
      this.#predicted.add([earliestMs, ...rest]);
    }
  }

  /** Plays on to a time, or else to an ending on the way. Returns whether the last input was accepted. */
  #playOn(untilMs: number): boolean {
    const trial = this.#try(untilMs);
    const { status, timeMs } = trial.game.match;
    if (status !== 'over') this.#adopt(trial);
    else {
      this.#adopt(this.#try(timeMs - 1));
      const escape = this.#findEscape(timeMs);
      if (escape) this.#adopt(escape);
      else this.#held = true;
    }
    return trial.accepted;
  }

  /**
   * A rival who is about to crash has most likely turned, by an input that is still on its way. Assuming so keeps the
   * player's own side moving. The guess lasts until the next rollback.
   */
  #findEscape(endMs: number): Trial | undefined {
    if (!this.#seat) return;
    const { game, timeMs } = this.#predicted.match;
    for (const action of game.actions) {
      const trial = this.#try(endMs, [timeMs, otherSeat(this.#seat), 'tap', action]);
      if (trial.game.match.status !== 'over') return trial;
    }
  }

  #try(untilMs: number, guess?: RoomInput): Trial {
    const game = this.#predicted.clone();
    const events: MatchEvent[] = [];
    if (guess) game.add(guess);
    game.match.observer = (reported): void => void events.push(...reported);
    const accepted = game.playThrough(untilMs);
    game.match.observer = undefined;
    return { game, events, accepted };
  }

  #adopt({ game, events }: Trial): void {
    this.#predicted = game;
    this.#collect(events, this.#predictedCounts);
  }

  #collect(events: MatchEvent[], counts: EventCounts): void {
    for (const it of events) {
      if (it.type === 'rules' && this.#filter.passes(it.event, counts)) this.#events.push(it.event);
    }
  }
}
