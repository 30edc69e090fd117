import { SnakeGame } from './games/snake/element/snake-game.js';
import { define } from './element/define.js';

define('snake-game', SnakeGame);

export { SnakeGame };
export type * from './element/public-types.js';
export type { Direction } from './games/snake/rules/direction.js';
export type { SnakeState } from './games/snake/rules/game.js';

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGame;
  }
}
