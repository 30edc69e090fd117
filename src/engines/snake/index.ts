// What the `engines` entry exports of this game.
import { withBots, type Game } from '../game.js';
import { snakeBots } from './bots.js';
import { Direction } from './direction.js';
import { snakeRules, type SnakeAction, type SnakeOptions, type SnakeState } from './game.js';

export { Direction, type SnakeAction, type SnakeOptions, type SnakeState };
export { Item } from './item.js';
export { GameState, Level } from './level.js';
export { Snake } from './snake.js';

/** Snake, to hand to `Match` or `verify`. */
export const snake: Game<SnakeOptions, SnakeState, SnakeAction> = /* @__PURE__ */ withBots(
  snakeRules,
  snakeBots,
);
