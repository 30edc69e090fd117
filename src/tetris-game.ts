import { TetrisGame } from './elements/tetris/tetris-game.js';
import { define } from './shell/define.js';

define('tetris-game', TetrisGame);

export { TetrisGame };
export type * from './shell/public-types.js';
export type { TetrisAction, TetrisState } from './engines/tetris/game.js';

declare global {
  interface HTMLElementTagNameMap {
    'tetris-game': TetrisGame;
  }
}
