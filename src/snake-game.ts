import { SnakeGame } from './elements/snake/snake-game.js';
import { supplyWhole } from './elements/snake/whole.js';
import { define } from './shell/define.js';

supplyWhole();
define('snake-game', SnakeGame);

export { SnakeGame };
export type * from './shell/public-types.js';
export type { Direction } from './engines/snake/direction.js';
export type { SnakeState } from './engines/snake/game.js';

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGame;
  }
}
