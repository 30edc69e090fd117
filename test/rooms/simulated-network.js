// Real rooms and real clients, joined by sockets in memory and run on a fake clock.
import FakeTimers from '@sinonjs/fake-timers';
import { Random } from 'arcade-elements/core';
import { RoomClient } from 'arcade-elements/rooms';
import { readConfig } from '../../server/src/config.ts';
import { Rooms } from '../../server/src/rooms/rooms.ts';

/** One way of a connection. Like TCP, it delays each message but never lets one overtake another. */
function createLine(delayMs) {
  let lastArrivalMs = 0;
  return (deliver) => {
    lastArrivalMs = Math.max(lastArrivalMs, performance.now() + delayMs());
    setTimeout(deliver, lastArrivalMs - performance.now());
  };
}

/** A socket class for one client. Its `link` holds the delays, and can be cut or made to lose everything. */
function socketClassFor(network, link) {
  return class extends EventTarget {
    #up = createLine(link.delayMs);
    #down = createLine(link.delayMs);
    #server;
    #broken = false;

    constructor(url) {
      super();
      link.cut = () => {
        this.#broken = true;
        this.#server?.closed();
        this.dispatchEvent(new Event('close'));
      };
      this.addEventListener('message', () => link.received++);
      this.#toServer(() => this.#accept(new URL(url).searchParams.get('name')));
    }

    send(text) {
      this.#toServer(() => this.#server.message(text));
    }

    close() {
      this.#toServer(() => this.#server?.closed());
    }

    #accept(name) {
      if (!network.rooms) return this.#toClient('error');
      this.#toClient('open');
      const socket = {
        get bufferedAmount() {
          return link.bufferedAmount;
        },
        send: (text) => this.#toClient('message', link.alter(text)),
        ping: () => this.#down(() => this.#toServer(() => this.#server.frame())),
        close: () => this.#toClient('close'),
      };
      this.#server = network.rooms.connect(socket, 'client', name);
    }

    #toServer(deliver) {
      this.#broken ||= link.silent;
      this.#up(() => this.#broken || deliver());
    }

    #toClient(type, data) {
      this.#broken ||= link.silent;
      this.#down(() => this.#broken || this.dispatchEvent(Object.assign(new Event(type), { data })));
    }
  };
}

export class SimulatedNetwork {
  clients = [];
  logged = [];

  #clock = FakeTimers.install({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'],
  });
  #config;
  #random;

  constructor({ seed = '', ...rooms } = {}) {
    this.#config = readConfig({ rooms }).rooms;
    this.#random = new Random(seed);
    this.startServer();
  }

  startServer() {
    const note = (fields) => this.logged.push(fields);
    this.rooms = new Rooms(this.#config, { info: note, error: note });
  }

  stopServer() {
    this.rooms.close();
    this.rooms = null;
  }

  /** A new client. Each of its messages takes from `delayMs[0]` to `delayMs[1]`, either way. */
  join(game, { delayMs: [min, max] = [20, 20], room = 'a', ...options } = {}) {
    const delayMs = () => link.extraMs + min + this.#random.nextInt(max - min + 1);
    const link = {
      delayMs,
      extraMs: 0,
      received: 0,
      silent: false,
      bufferedAmount: 0,
      alter: (text) => text,
    };
    const WebSocket = socketClassFor(this, link);
    const client = new RoomClient({ server: 'http://localhost', room, game, WebSocket, ...options });
    this.clients.push(client);
    return Object.assign(client, { link });
  }

  /** Lets time pass, in frames in which every client brings its game up to date. */
  pass(ms, frameMs = 50) {
    for (let left = ms; left > 0; left -= frameMs) {
      this.#clock.tick(Math.min(frameMs, left));
      for (const client of this.clients) client.advance();
    }
  }

  passUntil(isTrue, limitMs = 60_000) {
    for (let ms = 0; !isTrue(); ms += 10) {
      if (ms > limitMs) throw new Error(`Still false after ${limitMs} ms: ${isTrue}`);
      this.pass(10);
    }
  }

  /** Two players, in the order of their seats, whose game has just begun. */
  startGame(game, first = {}, second = first) {
    const players = [first, second].map(({ handling, ...options }) => {
      const client = this.join(game, options);
      client.ready(handling);
      this.passUntil(() => client.seat);
      return client;
    });
    this.passUntil(() => players.every(({ round }) => round?.nowMs >= 0));
    return players;
  }

  close() {
    this.#clock.uninstall();
  }
}
