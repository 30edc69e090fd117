import { SnakeGame } from './elements/snake/snake-game.js';
import { define } from './shell/define.js';

define('snake-game', SnakeGame);

export { SnakeGame };
export type { GameDetail, GameEventMap } from './shell/events.js';
