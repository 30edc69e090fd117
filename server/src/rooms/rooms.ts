import { GameError, quote } from 'arcade-elements/core';
import { RoomRules, type ClientMessage } from 'arcade-elements/rooms';
import type { Logger } from 'pino';
import type { RoomsConfig } from '../config.js';
import { Member, type Socket } from './member.js';
import { readMessage } from './messages.js';
import { Refusal } from './refusal.js';
import { Room } from './room.js';

/** One timer serves all rooms. A game's end is announced at most this much later than it could be. */
const TICK_MS = 50;
const SWEEP_EVERY_MS = 500;
const HELLO_WITHIN_MS = 10_000;
/** The answer to a `resync` holds the whole game, so one connection gets only so many. */
const MAX_RESYNCS = 10;

/** What the owner of a socket calls. */
export interface SocketHandlers {
  message(text: string): void;
  /** A ping or a pong frame came. */
  frame(): void;
  closed(refusal?: Refusal): void;
}

interface Visit {
  roomName: string;
  connectedAtMs: number;
  resyncs: number;
  /** Null until the client has said hello. */
  room: Room | null;
}

/** All rooms of this process, and all connections to them. It knows nothing of HTTP. */
export class Rooms {
  #config: RoomsConfig;
  #log: Logger;
  #games: Map<string, RoomRules>;
  /** By game and name, each with the client that opened it. */
  #rooms = new Map<string, { room: Room; opener: string }>();
  #visits = new Map<Member, Visit>();
  /** They do not keep alive a process whose server failed to start. */
  #timers = [
    setInterval(() => this.#tick(), TICK_MS).unref(),
    setInterval(() => this.#sweep(), SWEEP_EVERY_MS).unref(),
  ];
  #closed = false;

  constructor(config: RoomsConfig, log: Logger) {
    this.#config = config;
    this.#log = log;
    this.#games = new Map(config.games.map((game) => [game.name, new RoomRules(game)]));
  }

  connect(socket: Socket, client: string, roomName: string): SocketHandlers {
    const visit: Visit = { roomName, connectedAtMs: performance.now(), resyncs: 0, room: null };
    const member = new Member(socket, client, visit.connectedAtMs, (refusal) =>
      this.#forget(member, refusal),
    );
    const others = [...this.#visits.keys()].filter((other) => other.client === client);
    this.#visits.set(member, visit);
    if (others.length >= this.#config.connectionsPerClient)
      member.drop(new Refusal('full', 'There are too many connections from this address'));
    return {
      message: (text) => this.#guard(member, () => this.#receive(member, visit, text)),
      frame: () => this.#guard(member, () => member.hear(performance.now())),
      closed: (refusal) => member.end(refusal),
    };
  }

  /** Tells every client that the server is stopping. Games under way get no result. */
  close(): void {
    this.#closed = true;
    for (const timer of this.#timers) clearInterval(timer);
    for (const member of this.#visits.keys()) member.drop(new Refusal('restart', 'The server is stopping'));
  }

  #receive(member: Member, visit: Visit, text: string): void {
    const nowMs = performance.now();
    const { room } = visit;
    member.hear(nowMs);
    const message = readMessage(text);
    if (!room) return this.#join(member, visit, message, nowMs);
    switch (message.type) {
      case 'input':
        return room.input(member, message.round, message.ms, room.rules.readMove(message.move), nowMs);
      case 'ping':
        return member.send({ type: 'pong', sentMs: message.sentMs, serverMs: nowMs });
      case 'ready':
        return room.ready(member, room.rules.readHandling(message.handling), nowMs);
      case 'resync':
        if (++visit.resyncs > MAX_RESYNCS) throw new Refusal('flood', 'The client resyncs too often');
        return room.sendRoom(member, nowMs);
      case 'leave':
        return room.giveUp(member, nowMs);
      case 'hello':
        throw new Refusal('bad-message', 'The client has said hello before');
    }
  }

  #join(member: Member, visit: Visit, hello: ClientMessage, nowMs: number): void {
    if (hello.type !== 'hello') throw new Refusal('bad-message', 'The first message must be hello');
    const rules = this.#games.get(hello.game);
    if (!rules) {
      const message = `The server's configuration does not list ${quote(hello.game)} in rooms.games`;
      throw new Refusal('unknown-game', message);
    }
    if (hello.version !== rules.version) {
      const message = `The page has rules of version ${quote(hello.version)}, and the server "${rules.version}"`;
      throw new Refusal('version', message);
    }
    const key = `${hello.game} ${visit.roomName}`;
    const room = this.#rooms.get(key)?.room ?? this.#open(key, rules, hello.options, member.client);
    room.join(member, hello.token, nowMs);
    visit.room = room;
  }

  #open(key: string, rules: RoomRules, options: Record<string, unknown>, opener: string): Room {
    const { maxRooms, roomsPerClient } = this.#config;
    if (this.#rooms.size >= maxRooms) throw new Refusal('full', 'The server has no space for another room');
    if ([...this.#rooms.values()].filter((it) => it.opener === opener).length >= roomsPerClient)
      throw new Refusal('full', 'Too many rooms have been opened from this address');
    try {
      const room = new Room(rules, rules.readOptions(options), this.#config);
      this.#rooms.set(key, { room, opener });
      return room;
    } catch (error) {
      throw error instanceof GameError ? new Refusal('bad-options', error.message) : error;
    }
  }

  #forget(member: Member, refusal?: Refusal): void {
    const room = this.#visits.get(member)?.room;
    const nowMs = performance.now();
    this.#visits.delete(member);
    if (this.#closed) return;
    // The log holds no room's name, since a name is all that it takes to join.
    if (refusal) this.#log.info({ code: refusal.code }, `Dropped a client from a room: ${refusal.message}`);
    room?.disconnect(member, refusal?.code === 'timeout' ? member.lastHeardMs : nowMs, nowMs);
  }

  /** Whatever goes wrong with one client drops only that client. */
  #guard(member: Member, work: () => void): void {
    try {
      if (!member.closed) work();
    } catch (error) {
      if (error instanceof Refusal) member.drop(error);
      else if (error instanceof GameError && error.code !== 'bad-rules')
        member.drop(new Refusal('bad-message', error.message));
      else member.drop(this.#failure(error));
    }
  }

  #failure(error: unknown): Refusal {
    this.#log.error({ err: error }, 'A room failed');
    return new Refusal('server-error', 'The server failed');
  }

  #tick(): void {
    const nowMs = performance.now();
    for (const [key, { room }] of this.#rooms) {
      try {
        room.tick(nowMs);
      } catch (error) {
        // A mistake in a game's rules ends only its own room.
        const refusal = this.#failure(error);
        this.#rooms.delete(key);
        for (const member of room.members) member.drop(refusal);
      }
    }
  }

  #sweep(): void {
    const nowMs = performance.now();
    for (const [member, { room, connectedAtMs }] of this.#visits) {
      if (room) this.#guard(member, () => member.check(nowMs));
      else if (nowMs - connectedAtMs > HELLO_WITHIN_MS)
        member.drop(new Refusal('timeout', 'The client did not say hello'));
    }
    for (const [key, { room }] of this.#rooms) {
      if (!room.members.size && nowMs - room.emptySinceMs > 1000 * this.#config.emptySeconds)
        this.#rooms.delete(key);
    }
  }
}
