import { GameError } from '../engines/errors.js';
import type { Game } from '../engines/game.js';
import { Match } from '../engines/match.js';
import type { Values } from '../engines/options.js';

export function isDaily(seed: unknown): boolean {
  return /^\s*daily\s*$/i.test(seed as string);
}

/** The seed that a setting fixes, which is none ('') if the game is to be random. */
export function fixedSeed(seed: unknown): string {
  return isDaily(seed) ? new Date().toISOString().slice(0, 10) : (seed as string);
}

export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 12);
}

/** Runs something that may refuse its input. The refusal is handed on, and any other error stays a bug. */
export function attempt<Value>(run: () => Value, refused: (error: GameError) => unknown): Value | undefined {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    refused(error);
  }
}

/** Makes matches from a page's settings. There always is one: a bad board gives way to the last good one. */
export class Dealer<Options, State, Action> {
  #game: Game<Options, State, Action>;
  #goodBoard: unknown = null;

  constructor(game: Game<Options, State, Action>) {
    this.#game = game;
  }

  deal(options: Values, problems: GameError[]): Match<Options, State, Action> {
    const dealOn = (board: unknown): Match<Options, State, Action> => {
      const match = new Match(this.#game, { ...options, board } as never);
      this.#goodBoard = board;
      return match;
    };
    return (
      attempt(
        () => dealOn(options.board),
        (error) => problems.push(error),
      ) ??
      // The last good board need not suit the other settings of now.
      attempt(
        () => dealOn(this.#goodBoard),
        () => {},
      ) ??
      dealOn(null)
    );
  }
}
