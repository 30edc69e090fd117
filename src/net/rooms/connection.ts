import type { ClientMessage, ServerMessage } from './protocol.js';

/** The browser's `WebSocket`, or a class like it, such as that of the package `ws`. */
export type SocketClass = new (url: string) => {
  send(text: string): void;
  close(): void;
  addEventListener(
    type: 'open' | 'message' | 'close' | 'error',
    listener: (event: { type: string; data?: unknown }) => void,
  ): void;
};

const PING_EVERY_MS = 2000;
/** A connection that has not answered after so many pings is taken to be dead. */
const MAX_UNANSWERED_PINGS = 2;
const FIRST_RETRY_MS = 100;
const MAX_RETRY_MS = 2000;

interface Handlers {
  opened(): void;
  received(message: ServerMessage): void;
  /** The connection broke or could not be made. Another try follows, unless `close` is called. */
  lost(): void;
}

/** A socket that keeps itself open: it notices silence, and connects again after a growing wait. */
export class Connection {
  #url: string;
  #socketClass: SocketClass;
  #handlers: Handlers;
  #socket: InstanceType<SocketClass> | null = null;
  #isOpen = false;
  #timer?: ReturnType<typeof setTimeout>;
  #unanswered = 0;
  #retryMs = FIRST_RETRY_MS;

  constructor(url: string, socketClass: SocketClass, handlers: Handlers) {
    this.#url = url;
    this.#socketClass = socketClass;
    this.#handlers = handlers;
    this.#connect();
  }

  /** While there is no connection, the message is dropped. */
  send(message: ClientMessage): void {
    if (this.#isOpen) this.#socket?.send(JSON.stringify(message));
  }

  close(): void {
    const socket = this.#socket;
    clearTimeout(this.#timer);
    this.#socket = null;
    this.#isOpen = false;
    socket?.close();
  }

  #connect(): void {
    const socket = (this.#socket = new this.#socketClass(this.#url));
    this.#unanswered = 0;
    this.#timer = setTimeout(() => this.#ping(), PING_EVERY_MS);
    socket.addEventListener('open', () => {
      if (socket !== this.#socket) return;
      this.#isOpen = true;
      this.#handlers.opened();
    });
    socket.addEventListener('message', ({ data }) => {
      if (socket !== this.#socket) return;
      const message = JSON.parse(data as string) as ServerMessage;
      this.#unanswered = 0;
      if (message.type === 'pong') this.#retryMs = FIRST_RETRY_MS;
      this.#handlers.received(message);
    });
    for (const type of ['close', 'error'] as const)
      socket.addEventListener(type, () => socket === this.#socket && this.#retry());
  }

  /** Pings are counted and not timed, since a hidden tab's timers may run only once a minute. */
  #ping(): void {
    if (this.#unanswered++ === MAX_UNANSWERED_PINGS) return this.#retry();
    this.send({ type: 'ping', sentMs: performance.now() });
    this.#timer = setTimeout(() => this.#ping(), PING_EVERY_MS);
  }

  #retry(): void {
    this.close();
    // The spread keeps the clients of a restarted server from all coming back at once.
    this.#timer = setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(2 * this.#retryMs, MAX_RETRY_MS);
    this.#handlers.lost();
  }
}
