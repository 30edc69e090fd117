import type { GameError } from '../../core/errors.js';
import type { Values } from '../../core/options.js';

/** Decides what the next match is, for a game whose settings alone do not say: Traffic Jam's puzzles, Tetris's diagrams. */
export interface LevelSource {
  /** Sees changed settings before the loader does, and returns those that the loader still has to handle. */
  applySettings?(changed: string[], problems: GameError[]): string[];
  /** The options of the next match, given those from the settings. Anything wrong with them goes into `problems`. */
  nextOptions?(options: Values, problems: GameError[]): Values;
  /** Throws a `GameError` if this text is no board. Without this method, the rules decide. */
  checkBoard?(board: string): void;
  /** Whether a saved game with these options may be opened in place of a new one. */
  acceptsSaved?(options: Values): boolean;
  /** Autoplay has finished a game, and is about to start another. */
  advanceAutoplay?(): void;
  /** The next match is only there to be drawn, as under the editor. */
  readonly usesPlaceholder?: boolean;
  /** Neither autoplay nor a saved game may take the board. */
  readonly ownsBoard?: boolean;
  /** The match that has just opened gets no `game-ready`, as after each edit. */
  readonly silent?: boolean;
  /** The next board is still being made, so calls from scripts have to wait. */
  readonly busy?: boolean;
}
