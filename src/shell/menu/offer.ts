import type { Game } from '../../engines/game.js';

/** What a game tells the menu, beyond its table of options. */
export interface Offer {
  /** The rules, if options alone make a game. They say which choices go together. */
  game?: Game;
  /** The labels of a few sentences on how to play. */
  help?(): string[];
  /** What `choices="all"` offers, by property name or as `size`, if not the usual. */
  suits?(): string[];
  /** The columns and rows of a small, a medium and a large board, if not a quarter less and more than the default. */
  sizes?: [cols: number, rows: number][];
}
