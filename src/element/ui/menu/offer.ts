import type { Game } from '../../../core/game.js';
import type { Content } from '../widgets.js';
import type { Command } from '../../input/commands.js';
import type { Late } from '../../late.js';

/** A place in the menu to try the handling. */
export interface Trial {
  render(label: string): Content;
  /** Says whether it took the command. */
  take(command: Command): boolean;
}

/** What a game tells the menu, beyond its table of options. */
export interface Offer {
  /** The rules, if options alone make a game. They say which choices go together. */
  game?: Game;
  trial?: Late<Trial>;
  /** The labels of a few sentences on how to play. */
  help?(): string[];
  /** What `choices="all"` offers, by property name or as `size`, if not the usual. */
  suits?(): string[];
  /** The columns and rows of a small, a medium and a large board, if not a quarter less and more than the default. */
  sizes?: [cols: number, rows: number][];
}
