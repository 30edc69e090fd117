import { GameError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { optionError, type Values } from '../../core/options.js';
import { parseUrl } from '../parse-url.js';
import { Connection, type SocketClass } from './connection.js';
import { Prediction } from './prediction.js';
import { MAX_MESSAGE_BYTES, MAX_ROOM_NAME_LENGTH } from './protocol.js';
import type { CloseCode, Move, Presence, RoomMessage, Seat, ServerMessage, SyncMessage } from './protocol.js';
import { RoomRules } from './room-rules.js';
import { ServerClock } from './server-clock.js';

export interface RoomClientOptions {
  /** The server's URL, such as `https://games.example.com`. */
  server: string;
  room: string;
  game: Game;
  /** They open the room if it is new. Without a `seed`, each game gets one of its own. */
  options?: Record<string, unknown>;
  /** The `token` of an earlier client, to take its seat back. */
  token?: string;
  /** By default the global one. */
  WebSocket?: SocketClass;
  /** Called whenever the room or its game may have changed. */
  onChange?(): void;
}

/** Why a client has stopped for good. */
export interface RoomFailure {
  code: CloseCode | 'unreachable';
  message: string;
}

const TEMPORARY: CloseCode[] = ['restart', 'too-slow', 'timeout'];
/** How long it tries to reach the server at first, and after it has been in the room. */
const CONNECT_MS = 3000;
const RECONNECT_MS = 30_000;
/** A page that was busy or frozen for all that time still gets so many tries. */
const MIN_TRIES = 3;
/** Inputs that a broken connection lost are sent again, unless they are so old that the game has moved on. */
const RESEND_MS = 2000;
/** So many wrong hashes in a row are no accident: the server has other rules. */
const MAX_MISMATCHES = 3;
/** The options share `hello` with a few short fields. */
const MAX_OPTIONS_LENGTH = MAX_MESSAGE_BYTES - 1024;

function socketUrl(server: string, room: string): string {
  const url = parseUrl(server);
  if (!url || !/^(http|ws)s?:$/.test(url.protocol)) throw optionError('server', 'must be a URL', server);
  if (!room || room.length > MAX_ROOM_NAME_LENGTH)
    throw optionError('room', `must be text of 1 to ${MAX_ROOM_NAME_LENGTH} characters`, room);
  const query = new URLSearchParams({ name: room });
  return `${url.origin.replace('http', 'ws')}${url.pathname.replace(/\/$/, '')}/rooms?${query}`;
}

/** A player or a watcher in a room. It has no DOM, and keeps its seat through broken connections. */
export class RoomClient {
  readonly rules: RoomRules;
  status: 'connecting' | 'joined' | 'reconnecting' | 'closed' = 'connecting';
  failure: RoomFailure | null = null;
  /** Null for a watcher. */
  seat: Seat | null = null;
  token?: string;
  /** The options of the next game. */
  options: Values;
  presence: Presence | null = null;
  /** The game under way, or the last one. Call `advance` before reading its match. */
  round: Prediction | null = null;
  /** The server was restarted, and the game under way was lost. It stays true until the next one. */
  restarted = false;

  #connection: Connection;
  #clock = new ServerClock();
  #onChange?: () => void;
  #roomId?: string;
  #helloAtMs = 0;
  #giveUpAtMs = performance.now() + CONNECT_MS;
  #failedTries = 0;
  /** The player's handling, from when they say "ready" until the game begins. */
  #readyWith: Values | null = null;
  #mismatches = 0;
  #resyncing = false;

  /** Bad options throw a `GameError`. */
  constructor({ server, room, game, options = {}, token, onChange, ...given }: RoomClientOptions) {
    this.rules = new RoomRules(game);
    this.options = this.rules.readOptions(options);
    if (JSON.stringify(this.options).length > MAX_OPTIONS_LENGTH)
      throw new GameError(
        'over-limit',
        `A room's options, with any board, may have ${MAX_OPTIONS_LENGTH} characters`,
      );
    this.token = token;
    this.#onChange = onChange;
    // A room that was lost opens again as it was, except for the seed that the server chose.
    const { seed } = this.options;
    this.#connection = new Connection(socketUrl(server, room), given.WebSocket ?? WebSocket, {
      opened: () => this.#sayHello({ ...this.options, seed }),
      received: (message) => this.#receive(message),
      lost: () => this.#lose(),
    });
  }

  /** A game is under way, or is being counted in. */
  get inGame(): boolean {
    return !!this.round && !this.round.outcome;
  }

  /** The player has said "ready" for the next game. */
  get isReady(): boolean {
    return !!this.#readyWith;
  }

  /** The time on the server's clock, as nearly as it is known. */
  get serverMs(): number {
    return this.#clock.playerMs;
  }

  /** Says "ready" for the next game, with the player's own options, such as `das`. A watcher asks for a free seat. */
  ready(handling: Values = {}): void {
    if (this.inGame || this.status === 'closed') return;
    const checked = this.rules.readHandling(handling);
    // A held key says it many times.
    if (JSON.stringify(checked) === JSON.stringify(this.#readyWith)) return;
    if (this.seat || this.status !== 'joined') this.#readyWith = checked;
    if (this.status === 'joined') this.#connection.send({ type: 'ready', handling: checked });
    this.#onChange?.();
  }

  /** Brings the game up to the present. */
  advance(): void {
    const { round } = this;
    round?.advance((this.seat ? this.#clock.playerMs : this.#clock.watcherMs) - round.startMs);
  }

  /** Plays a move such as `['tap', 'left']` at once, and returns whether the rules accepted it. */
  play(given: Move): boolean {
    const move = this.rules.readMove(given);
    const { round } = this;
    this.advance();
    if (!this.seat || !round || round.outcome || round.nowMs < 0) return false;
    // Without a connection it waits in the round, and is sent when the server has said what it lacks.
    if (this.status === 'joined')
      this.#connection.send({ type: 'input', round: round.number, ms: round.nowMs, move });
    return round.play(move);
  }

  /** Gives up the seat, and with it any game under way. */
  leave(): void {
    this.#connection.send({ type: 'leave' });
    this.close();
  }

  /** Disconnects. The server keeps the seat for a while, for a client with this one's `token`. */
  close(): void {
    this.status = 'closed';
    this.#connection.close();
  }

  #sayHello(options: Values): void {
    const { game, version } = this.rules;
    this.#helloAtMs = performance.now();
    this.#connection.send({ type: 'hello', game: game.name, version, options, token: this.token });
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case 'pong':
        return this.#clock.sample(message.sentMs, message.serverMs);
      case 'room':
        this.#enter(message);
        break;
      case 'presence':
        this.presence = message.presence;
        break;
      case 'input':
        this.round?.receive(message.input);
        break;
      case 'moved':
        this.round?.move(message.index, message.ms);
        break;
      case 'sync':
        this.#confirm(message);
        break;
      case 'closed':
        if (message.code === 'restart') this.#dropGame();
        if (!TEMPORARY.includes(message.code)) this.#fail(message.code, message.message);
    }
    this.#onChange?.();
  }

  #enter(message: RoomMessage): void {
    const rejoins = this.status !== 'joined';
    if (message.id !== this.#roomId) this.#dropGame();
    if (rejoins) {
      this.#clock.reset();
      this.#clock.sample(this.#helloAtMs, message.serverMs);
    }
    this.status = 'joined';
    this.#roomId = message.id;
    this.#resyncing = false;
    this.seat = message.seat;
    this.token = message.token;
    this.options = message.options;
    this.presence = message.presence;
    // A game that the player has not seen yet has used up their "ready".
    if (!this.seat || (message.round && message.round.number !== this.round?.number)) this.#readyWith = null;
    try {
      this.#openRound(message, rejoins);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      return this.#fail('version', `The server has other rules than this page. ${error.message}`);
    }
    if (rejoins && this.#readyWith) this.#connection.send({ type: 'ready', handling: this.#readyWith });
  }

  #openRound({ options, round: state, seat }: RoomMessage, rejoins: boolean): void {
    const before = this.round;
    this.rules.readOptions(options);
    const round = (this.round = state && new Prediction(this.rules.game, state, seat));
    if (!round || round.outcome) return;
    this.restarted = false;
    const goesOn = before?.number === round.number;
    round.nowMs = goesOn ? before.nowMs : -Infinity;
    this.advance();
    const missing = seat && goesOn ? before.ownInputsAfter(state.received[seat - 1]) : [];
    if (rejoins && missing.some(([ms]) => ms < round.nowMs - RESEND_MS)) missing.length = 0;
    for (const input of missing) {
      const [ms, , ...move] = input;
      round.addOwn(input);
      if (rejoins) this.#connection.send({ type: 'input', round: round.number, ms, move });
    }
    // What happened until now has been shown already, or is old news.
    this.advance();
    round.takeEvents();
  }

  #confirm(message: SyncMessage): void {
    if (this.#resyncing || !this.round) return;
    if (this.round.confirm(message)) this.#mismatches = 0;
    else if (++this.#mismatches === MAX_MISMATCHES)
      this.#fail('version', 'The server has other rules than this page: their games keep differing');
    else {
      this.#resyncing = true;
      this.#connection.send({ type: 'resync' });
    }
  }

  /** The room is gone from the server. A game under way has no result. */
  #dropGame(): void {
    this.restarted ||= this.inGame;
    this.round = null;
  }

  #lose(): void {
    if (this.status === 'joined') {
      this.status = 'reconnecting';
      this.#giveUpAtMs = performance.now() + RECONNECT_MS;
      this.#failedTries = 0;
    } else if (++this.#failedTries >= MIN_TRIES && performance.now() > this.#giveUpAtMs)
      this.#fail('unreachable', "The server cannot be reached, or does not list this page's origin");
    this.#onChange?.();
  }

  #fail(code: RoomFailure['code'], message: string): void {
    this.close();
    this.failure = { code, message };
    this.#readyWith = null;
    if (this.inGame) this.round = null;
  }
}
