import { TetrisGame } from './elements/tetris/tetris-game.js';
import { supplyWhole } from './elements/tetris/whole.js';
import { define } from './shell/define.js';

supplyWhole();
define('tetris-game', TetrisGame);

export { TetrisGame };
export type * from './shell/public-types.js';
export type { TetrisAction, TetrisState } from './engines/tetris/game.js';

declare global {
  interface HTMLElementTagNameMap {
    'tetris-game': TetrisGame;
  }
}
