// What the `engines` entry exports of this game.
import { withBots, type Game } from '../game.js';
import { tetrisBots } from './bots.js';
import { withFumen } from './fumen-board.js';
import { tetrisRules, type TetrisAction, type TetrisOptions, type TetrisState } from './game.js';

export { parseFumen, type FumenPage } from './fumen.js';
export type { TetrisAction, TetrisOptions, TetrisState };

/** Tetris, to hand to `Match` or `verify`. */
export const tetris: Game<TetrisOptions, TetrisState, TetrisAction> = /* @__PURE__ */ withBots(
  /* @__PURE__ */ withFumen(tetrisRules),
  tetrisBots,
);
