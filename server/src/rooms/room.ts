import { randomUUID } from 'node:crypto';
import { otherSeat } from 'arcade-elements/rooms';
import type { Move, Presence, RoomRules, Seat, SeatState, ServerMessage } from 'arcade-elements/rooms';
import type { RoomsConfig } from '../config.js';
import type { Member } from './member.js';
import { Refusal } from './refusal.js';
import { Round } from './round.js';

/** The elements count for 1.8 s. The rest lets the news reach them. */
const COUNTDOWN_MS = 2100;
const SYNC_EVERY_MS = 2000;
const SEATS = [1, 2] as const;

type Values = Record<string, unknown>;

interface Player {
  token: string;
  /** Null while the player is away. */
  member: Member | null;
  /** While the player is away: when they forfeit, and anyone may take the seat. */
  awayUntilMs: number;
  /** The player's handling, once they are ready. */
  readyWith: Values | null;
}

/** Two seats, the watchers, and the games between them. */
export class Room {
  readonly rules: RoomRules;
  readonly members = new Set<Member>();
  /** When the last member left. */
  emptySinceMs = 0;

  #id = randomUUID();
  #config: RoomsConfig;
  #options: Values;
  #randomSeed = randomUUID();
  #players: (Player | null)[] = [null, null];
  #wins = [0, 0];
  #round: Round | null = null;
  #roundCount = 0;
  #syncAtMs = 0;
  /** When a seat is next lost, or `Infinity`. */
  #seatDueMs = Infinity;

  /** @param options - Checked ones. If their seed is empty, each game gets one of its own. */
  constructor(rules: RoomRules, options: Values, config: RoomsConfig) {
    this.rules = rules;
    this.#options = options;
    this.#config = config;
  }

  get #running(): Round | null {
    return this.#round?.outcome ? null : this.#round;
  }

  get #nextOptions(): Values {
    return { ...this.#options, seed: this.#options.seed || this.#randomSeed };
  }

  join(member: Member, token: string | undefined, nowMs: number): void {
    this.tick(nowMs);
    const own = SEATS.find((seat) => token && this.#players[seat - 1]?.token === token);
    const free = this.#freeSeat(nowMs);
    if (!own && !free && this.#watcherCount() >= this.#config.watchersPerRoom)
      throw new Refusal('full', 'This room has no space for another watcher');
    if (own) {
      const player = this.#players[own - 1]!;
      player.member?.drop(new Refusal('replaced', 'The player has joined from somewhere else'));
      player.member = member;
      member.seat = own;
    }
    this.members.add(member);
    if (!own && free) return this.#seatNewPlayer(member, free, nowMs);
    this.sendRoom(member, nowMs);
    this.#sendPresence(nowMs, member);
  }

  /** A member's connection has ended. A player's seat is kept for a while from `lastHeardMs`. */
  disconnect(member: Member, lastHeardMs: number, nowMs: number): void {
    this.members.delete(member);
    this.emptySinceMs = nowMs;
    const { seat } = member;
    const player = seat && this.#players[seat - 1];
    if (player) {
      player.member = player.readyWith = null;
      player.awayUntilMs = lastHeardMs + 1000 * this.#config.forfeitSeconds;
      this.#seatDueMs = Math.min(this.#seatDueMs, player.awayUntilMs);
      for (const input of this.#running?.releaseKeys(seat, nowMs) ?? []) this.#send({ type: 'input', input });
    }
    this.#sendPresence(nowMs);
  }

  /** A player gives up their seat, and with it any game under way. */
  giveUp(member: Member, nowMs: number): void {
    const { seat } = member;
    if (!seat) return;
    this.tick(nowMs);
    this.#forfeit(seat, nowMs);
    this.#players[seat - 1] = member.seat = null;
  }

  ready(member: Member, handling: Values, nowMs: number): void {
    if (this.#running) return;
    if (!member.seat) {
      const free = this.#freeSeat(nowMs);
      return free && this.#seatNewPlayer(member, free, nowMs);
    }
    const player = this.#players[member.seat - 1]!;
    const wasReady = !!player.readyWith;
    player.readyWith = handling;
    if (this.#players.every((it) => it?.readyWith)) this.#startRound(nowMs);
    else if (!wasReady) this.#sendPresence(nowMs);
  }

  input(member: Member, roundNumber: number, ms: number, move: Move, nowMs: number): void {
    if (!member.seat) throw new Refusal('not-your-seat', 'A watcher cannot play');
    const round = this.#running;
    // It was on its way when its game ended.
    if (round?.number !== roundNumber) return;
    const { input, index } = round.take(member.seat, ms, move, nowMs);
    if (input[0] !== ms) member.send({ type: 'moved', index, ms: input[0] });
    this.#send({ type: 'input', input }, member);
  }

  sendRoom(member: Member, nowMs: number): void {
    const { seat } = member;
    member.sendRoom({
      type: 'room',
      id: this.#id,
      seat,
      token: seat ? this.#players[seat - 1]?.token : undefined,
      options: this.#nextOptions,
      presence: this.#presence(nowMs),
      round: this.#round?.state ?? null,
      serverMs: nowMs,
    });
  }

  /** Does what has become due. */
  tick(nowMs: number): void {
    const round = this.#running;
    round?.settle(nowMs);
    if (round?.outcome) this.#endRound(round, nowMs);
    else if (round && nowMs >= this.#syncAtMs) {
      this.#syncAtMs = nowMs + SYNC_EVERY_MS;
      this.#send(round.sync);
    }
    if (nowMs >= this.#seatDueMs) this.#loseSeats(nowMs);
  }

  #seatState(seat: Seat, nowMs: number): SeatState {
    const player = this.#players[seat - 1];
    if (player?.member) return { status: player.readyWith ? 'ready' : 'here' };
    return player && nowMs < player.awayUntilMs
      ? { status: 'away', untilMs: player.awayUntilMs }
      : { status: 'free' };
  }

  #freeSeat(nowMs: number): Seat | undefined {
    return this.#running ? undefined : SEATS.find((seat) => this.#seatState(seat, nowMs).status === 'free');
  }

  #watcherCount(): number {
    return this.members.size - this.#players.filter((player) => player?.member).length;
  }

  #presence(nowMs: number): Presence {
    const seats = SEATS.map((seat) => this.#seatState(seat, nowMs));
    return { seats, watchers: this.#watcherCount(), wins: this.#wins };
  }

  /** The last game and the tally were someone else's, so the room starts afresh. */
  #seatNewPlayer(member: Member, seat: Seat, nowMs: number): void {
    this.#players[seat - 1] = { token: randomUUID(), member, awayUntilMs: 0, readyWith: null };
    member.seat = seat;
    this.#round = null;
    this.#wins = [0, 0];
    for (const each of this.members) this.sendRoom(each, nowMs);
  }

  #loseSeats(nowMs: number): void {
    this.#seatDueMs = Infinity;
    for (const seat of SEATS) {
      const state = this.#seatState(seat, nowMs);
      if (state.status === 'away') this.#seatDueMs = Math.min(this.#seatDueMs, state.untilMs);
      else if (state.status === 'free') this.#forfeit(seat, nowMs);
    }
    this.#sendPresence(nowMs);
  }

  #forfeit(seat: Seat, nowMs: number): void {
    const round = this.#running;
    if (!round) return;
    round.forfeit(seat, !this.#players[otherSeat(seat) - 1]?.member);
    this.#endRound(round, nowMs);
  }

  #startRound(nowMs: number): void {
    const players = this.#players as Player[];
    const handlings = players.map(({ readyWith }) => readyWith!);
    const startMs = Math.ceil(nowMs) + COUNTDOWN_MS;
    this.#round = new Round(++this.#roundCount, startMs, this.rules, this.#nextOptions, handlings);
    this.#syncAtMs = startMs + SYNC_EVERY_MS;
    this.#randomSeed = randomUUID();
    for (const player of players) player.readyWith = null;
    for (const member of this.members) this.sendRoom(member, nowMs);
  }

  /** The tally goes first, so that it is right by the time that a client shows the result. */
  #endRound({ outcome, sync }: Round, nowMs: number): void {
    if (outcome?.winner) this.#wins[outcome.winner - 1]++;
    this.#sendPresence(nowMs);
    this.#send(sync);
  }

  #sendPresence(nowMs: number, except?: Member): void {
    this.#send({ type: 'presence', presence: this.#presence(nowMs) }, except);
  }

  #send(message: ServerMessage, except?: Member): void {
    const text = JSON.stringify(message);
    for (const member of this.members) if (member !== except) member.sendText(text);
  }
}
