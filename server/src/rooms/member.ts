import type { RoomMessage, Seat, ServerMessage } from 'arcade-elements/rooms';
import { Refusal } from './refusal.js';

/** What a member needs of its socket. A `WebSocket` of `ws` has it. */
export interface Socket {
  readonly bufferedAmount: number;
  send(text: string): void;
  ping(): void;
  close(code: number, reason: string): void;
}

/** How much may wait to be sent to one client, besides a `room` message. It is a few minutes of a game. */
const MAX_BUFFERED_BYTES = 256 * 1024;
/** A person makes about 20 inputs a second at most, releases included. */
const MESSAGES_PER_SECOND = 60;
const MESSAGE_BURST = 300;
/** Browsers answer a ping frame by themselves, even in a tab whose timers are stopped. */
const PING_AFTER_MS = 2500;
const PONG_WITHIN_MS = 3500;

const GOING_AWAY = 1001;
const POLICY_VIOLATION = 1008;

/** One client's connection, and the limits on it. */
export class Member {
  /** The key by which limits know the client. */
  readonly client: string;
  seat: Seat | null = null;
  lastHeardMs: number;
  closed = false;

  #socket: Socket;
  #onClose: (refusal?: Refusal) => void;
  #roomMessageBytes = 0;
  #allowance = MESSAGE_BURST;
  #pingedAtMs = 0;
  /** A message did not fit in the buffer. Nothing more is sent, and the next check drops the client. */
  #overflowed = false;

  constructor(socket: Socket, client: string, nowMs: number, onClose: (refusal?: Refusal) => void) {
    this.#socket = socket;
    this.client = client;
    this.lastHeardMs = nowMs;
    this.#onClose = onClose;
  }

  /** Notes that something came from the client, and throws if too much has. */
  hear(nowMs: number): void {
    const earned = ((nowMs - this.lastHeardMs) * MESSAGES_PER_SECOND) / 1000;
    this.#allowance = Math.min(MESSAGE_BURST, this.#allowance + earned) - 1;
    this.lastHeardMs = nowMs;
    if (this.#allowance < 0)
      throw new Refusal('flood', `More than ${MESSAGES_PER_SECOND} messages a second were sent`);
  }

  send(message: ServerMessage): void {
    this.sendText(JSON.stringify(message));
  }

  /** It holds the whole game so far, so the client gets that much more room in the buffer. */
  sendRoom(message: RoomMessage): void {
    const text = JSON.stringify(message);
    this.#roomMessageBytes = Math.max(this.#roomMessageBytes, text.length);
    this.sendText(text);
  }

  sendText(text: string): void {
    this.#overflowed ||= this.#socket.bufferedAmount > MAX_BUFFERED_BYTES + this.#roomMessageBytes;
    if (!this.#overflowed) this.#socket.send(text);
  }

  /** Throws if the client has gone silent, or does not read what it is sent. */
  check(nowMs: number): void {
    if (this.#overflowed) throw new Refusal('too-slow', 'The client does not keep up with the room');
    if (this.#pingedAtMs > this.lastHeardMs) {
      // Counted from the ping, so that a server that has stalled does not blame its clients.
      if (nowMs - this.#pingedAtMs > PONG_WITHIN_MS)
        throw new Refusal('timeout', 'The client does not answer');
    } else if (nowMs - this.lastHeardMs >= PING_AFTER_MS) {
      this.#pingedAtMs = nowMs;
      this.#socket.ping();
    }
  }

  /** Ends the connection, and tells the client why. */
  drop(refusal: Refusal): void {
    if (this.closed) return;
    const { code, message } = refusal;
    this.send({ type: 'closed', code, message });
    this.#socket.close(code === 'restart' ? GOING_AWAY : POLICY_VIOLATION, code);
    this.end(refusal);
  }

  /** The connection has ended. */
  end(refusal?: Refusal): void {
    if (this.closed) return;
    this.closed = true;
    this.#onClose(refusal);
  }
}
