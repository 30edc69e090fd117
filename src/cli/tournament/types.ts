import type { Skill, Values } from '../../core/options.js';
import type { Recording } from '../../core/recording.js';

/** A bot as it was named on the command line. */
export type Entrant = { name: string } & (
  | { kind: 'skill'; skill: Skill }
  | { kind: 'module'; path: string }
  /** With `shell` it is a whole command, and otherwise the path of a program. */
  | { kind: 'command'; command: string; shell: boolean }
  | { kind: 'url'; url: string }
);

/** What all games of a tournament share. */
export interface Settings {
  game: 'snake-game' | 'tetris-game';
  options: Values;
  /** Real time that a bot has for each answer. */
  timeoutMs: number;
  /** Real time that a Tetris Bot Protocol command may think before it is asked. */
  thinkMs: number;
  /** Game time for each Tetris piece of a bot that is not built in. */
  pieceMs: number;
  /** What bots print is passed on to standard error. */
  verbose: boolean;
}

export interface Pairing {
  /** From 1. */
  number: number;
  seed: string;
  /** Player 1, then player 2. */
  entrants: [Entrant, Entrant];
}

export interface Outcome {
  /** Null for a draw. */
  winner: 1 | 2 | null;
  /** The reason of the match's result, or `forfeit`. */
  reason: string;
  /** For each player, what it did to forfeit the game, or null. */
  faults: (string | null)[];
  scores: number[];
  durationMs: number;
  recording: Recording | null;
}
