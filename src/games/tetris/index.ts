// What the `engines` entry exports of this game.
import { withBots, type Game } from '../../core/game.js';
import { tetrisBots } from './bots/bots.js';
import { withFumen } from './formats/fumen-board.js';
import { tetrisRules, type TetrisAction, type TetrisOptions, type TetrisState } from './rules/game.js';

export { parseFumen, type FumenPage } from './formats/fumen.js';
export type { TetrisAction, TetrisOptions, TetrisState };

/** Tetris, to hand to `Match` or `verify`. */
export const tetris: Game<TetrisOptions, TetrisState, TetrisAction> = withBots(
  withFumen(tetrisRules),
  tetrisBots,
);
