// The messages between a room and its members, each sent as JSON. docs/room-protocol.md explains them.
import type { Recording } from '../../core/recording.js';

/** It rises when a page and a server could no longer understand each other. */
export const PROTOCOL_VERSION = 1;
/** An input that arrives later than this after its time is played at the edge of this window. */
export const INPUT_WINDOW_MS = 250;
/** A client that stamps an input further ahead than this is dropped. A smaller lead is an honest clock's error. */
export const MAX_LEAD_MS = 1000;
export const MAX_ROOM_NAME_LENGTH = 100;
/** For a client's messages. It leaves room for a board of about 120 by 120 cells in `hello`. */
export const MAX_MESSAGE_BYTES = 16 * 1024;

export type Seat = 1 | 2;

/** What a player does: an action, or a change of their own handling. Both are spelt as player 1's would be. */
export type Move =
  [kind: 'tap' | 'press' | 'release', action: string] | [kind: 'set', handling: Record<string, unknown>];

/** A move, with its game time and its player. */
export type RoomInput = [ms: number, seat: Seat, ...Move];

export interface Outcome {
  /** Null for a draw. */
  winner: Seat | null;
  /** The loser left, or was away for too long. */
  forfeit: boolean;
}

/** One game in a room, as far as it has come. */
export interface RoundState {
  /** Counts the room's games, from 1. */
  number: number;
  /** When game time is 0, by the server's clock. */
  startMs: number;
  /** The part of the game that can no longer change. */
  recording: Recording;
  /** The inputs since then. */
  waiting: RoomInput[];
  /** How many inputs the server has received from each seat. */
  received: number[];
  outcome: Outcome | null;
}

export type SeatState =
  | { status: 'free' | 'here' | 'ready' }
  /** `untilMs` is when the seat is lost, by the server's clock. */
  | { status: 'away'; untilMs: number };

export interface Presence {
  seats: SeatState[];
  watchers: number;
  /** The games that each seat has won. */
  wins: number[];
}

export type ClientMessage =
  /** The first message. `options` open the room if it is new, and `token` asks for one's seat back. */
  | { type: 'hello'; game: string; version: string; options: Record<string, unknown>; token?: string }
  /** From a watcher, it asks for a free seat. */
  | { type: 'ready'; handling: Record<string, unknown> }
  | { type: 'input'; round: number; ms: number; move: Move }
  | { type: 'ping'; sentMs: number }
  /** Asks for the `room` message again, after a hash has differed. */
  | { type: 'resync' }
  | { type: 'leave' };

/** All that a member needs. It answers `hello` and `resync`, and announces a game or a new player. */
export interface RoomMessage {
  type: 'room';
  /** Another id under the same name means that the room was lost and has been opened again. */
  id: string;
  seat: Seat | null;
  /** A player's secret. */
  token?: string;
  /** The options of the next game. */
  options: Record<string, unknown>;
  presence: Presence;
  round: RoundState | null;
  serverMs: number;
}

/** No input will be played before `ms` any more. `hash` stands for the match at that time. */
export interface SyncMessage {
  type: 'sync';
  ms: number;
  hash: number;
  received: number[];
  outcome: Outcome | null;
}

/** Why the server ends a connection. Only after `restart`, `too-slow` and `timeout` should a client come back. */
export type CloseCode =
  | 'restart'
  | 'too-slow'
  | 'timeout'
  | 'replaced'
  | 'version'
  | 'unknown-game'
  | 'bad-options'
  | 'full'
  | 'bad-message'
  | 'too-large'
  | 'flood'
  | 'not-your-seat'
  | 'future-input'
  | 'server-error';

export type ServerMessage =
  | RoomMessage
  | SyncMessage
  | { type: 'presence'; presence: Presence }
  /** Goes to all but its sender. */
  | { type: 'input'; input: RoomInput }
  /** The receiver's own input, counted from 0 in the round, is played at another time than it was stamped with. */
  | { type: 'moved'; index: number; ms: number }
  | { type: 'pong'; sentMs: number; serverMs: number }
  | { type: 'closed'; code: CloseCode; message: string };

export function otherSeat(seat: Seat): Seat {
  return seat === 1 ? 2 : 1;
}
