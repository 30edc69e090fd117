import { TetrisGame } from './games/tetris/element/tetris-game.js';
import { supplyWhole } from './games/tetris/element/whole.js';
import { define } from './element/define.js';

supplyWhole();
define('tetris-game', TetrisGame);

export { TetrisGame };
export type * from './element/public-types.js';
export type { TetrisAction, TetrisState } from './games/tetris/rules/game.js';

declare global {
  interface HTMLElementTagNameMap {
    'tetris-game': TetrisGame;
  }
}
