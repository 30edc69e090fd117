import type { Goal, Result, RulesEvent, Status } from '../../core/game.js';
import { Match } from '../../core/match.js';
import type { Values } from '../../core/options.js';
import type { Recording } from '../../core/recording.js';
import type { RoomClient } from '../../net/rooms/client.js';
import type { Prediction } from '../../net/rooms/prediction.js';
import { handlingForSeat } from '../../net/rooms/room-rules.js';
import { otherSeat, type Seat } from '../../net/rooms/protocol.js';
import type { AnyMatch } from '../match-types.js';

/**
 * A room's game as one member sees it, in the shape of a match, so that the rest of the element need not know of rooms.
 * A player is always player 1 here, and `options.rival` is `online`. It stays the same object through rollbacks.
 */
export class SeatMatch extends Match<Values, unknown, unknown> {
  /** Null before a game. The client replaces it when it has had to fetch the game again. */
  round: Prediction | null;
  /** Null for a watcher. Until the server has answered it is 1, so that the element can be told "ready". */
  readonly seat: Seat | null;

  #client: RoomClient;
  #handling: () => Values;
  /** What the board shows before a game. */
  #preview: AnyMatch;
  #seenOptions = new WeakMap<Values, Values>();

  /** @param handling - The player's own options, such as `das`. */
  constructor(client: RoomClient, handling: () => Values) {
    const { rules, round, options, seat, presence } = client;
    const preview = round?.confirmed ?? new Match(rules.game, options);
    super(rules.game, preview.options, true);
    this.round = round;
    this.seat = presence ? seat : 1;
    this.#client = client;
    this.#handling = handling;
    this.#preview = preview;
  }

  /** The match that all members share, as far as it is predicted. */
  get shared(): AnyMatch {
    return this.round?.match ?? this.#preview;
  }

  override get status(): Status {
    const { round } = this;
    if (round?.outcome) return 'over';
    return round && round.nowMs >= 0 ? 'playing' : 'ready';
  }

  override get liveState(): unknown {
    const { liveState } = this.shared;
    return this.#isSwapped ? this.game.rules.online!.swap!(liveState) : liveState;
  }

  override get state(): unknown {
    if (!this.#isSwapped) return this.shared.state;
    const { rules } = this.game;
    return rules.view?.(this.liveState) ?? rules.online!.swap!(this.shared.clone().liveState);
  }

  override get options(): Values {
    const { options } = this.shared;
    if (!this.seat) return options;
    if (!this.#seenOptions.has(options)) {
      const names = Object.keys(this.#client.rules.handlingIn(options));
      const own = names.map((name) => {
        const [nameInSeat] = Object.keys(handlingForSeat({ [name]: null }, this.seat!));
        return [name, options[nameInSeat] ?? options[name]];
      });
      this.#seenOptions.set(options, { ...options, ...Object.fromEntries(own), rival: 'online' });
    }
    return this.#seenOptions.get(options)!;
  }

  override get score(): number {
    return this.game.rules.score(this.shared.liveState, this.seat ?? 1);
  }

  override get level(): number {
    return this.game.rules.level?.(this.liveState) ?? 1;
  }

  override get steps(): number {
    return this.game.rules.steps?.(this.liveState) ?? this.shared.steps;
  }

  override get timeMs(): number {
    return this.shared.timeMs;
  }

  override get goal(): Goal | null {
    return this.game.rules.goal?.(this.liveState) ?? null;
  }

  override get result(): Result | null {
    const outcome = this.round?.outcome;
    if (!outcome) return null;
    const ending = this.game.rules.ending(this.liveState) ?? this.shared.result;
    const reason = ending?.reason ?? (outcome.winner ? 'forfeit' : 'draw');
    return { won: outcome.winner === (this.seat ?? 1), reason, durationMs: this.timeMs, assisted: false };
  }

  /** Only what the server has confirmed, so it is the same for every member. */
  override get recording(): Recording | null {
    return (this.round?.confirmed ?? this.#preview).recording;
  }

  override get inputCount(): number | null {
    return this.shared.inputCount;
  }

  override get waitMs(): number {
    return this.round?.waitMs ?? Infinity;
  }

  get #isSwapped(): boolean {
    return this.seat === 2 && !!this.game.rules.online?.swap;
  }

  /** An event of the shared match, with its player as this member sees them. */
  seenEvent(event: RulesEvent): RulesEvent {
    const { player } = event;
    return this.#isSwapped && (player === 1 || player === 2)
      ? { ...event, player: otherSeat(player) }
      : event;
  }

  /** Says "ready". The server starts the game. */
  override start(): void {
    this.#client.ready(this.#handling());
  }

  override input(action: unknown): boolean {
    return this.#play('tap', action);
  }

  override press(action: unknown): boolean {
    return this.#play('press', action);
  }

  override release(action: unknown): void {
    if (this.game.rules.release) this.#client.play(['release', action as string]);
  }

  /** Only the player's own handling can change. */
  override set(changes: Values): void {
    this.#client.play(['set', this.#client.rules.handlingIn(changes)]);
  }

  override clone(): AnyMatch {
    return this.shared.clone();
  }

  #play(kind: 'tap' | 'press', action: unknown): boolean {
    // A press is a tap to rules that hold nothing, and the server then has no key to release.
    const accepted = this.#client.play([this.game.rules.press ? kind : 'tap', action as string]);
    if (!this.round) this.start();
    return accepted;
  }
}
