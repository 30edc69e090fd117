import { TetrisGame } from './games/tetris/element/tetris-game.js';
import { define } from './element/define.js';

define('tetris-game', TetrisGame);

export { TetrisGame };
export type * from './element/public-types.js';
export type { TetrisAction, TetrisState } from './games/tetris/rules/game.js';

declare global {
  interface HTMLElementTagNameMap {
    'tetris-game': TetrisGame;
  }
}
