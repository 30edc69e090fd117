import { TetrisGame } from './elements/tetris/tetris-game.js';
import { define } from './shell/define.js';

define('tetris-game', TetrisGame);

export { TetrisGame };
export type { GameDetail, GameEventMap } from './shell/events.js';
