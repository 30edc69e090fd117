// What the `engines` entry exports of this game.
import { withBots, type Game } from '../../core/game.js';
import { snakeBots } from './bots/bots.js';
import { Direction } from './rules/direction.js';
import { snakeRules, type SnakeAction, type SnakeOptions, type SnakeState } from './rules/game.js';

export { Direction, type SnakeAction, type SnakeOptions, type SnakeState };
export { Item } from './rules/item.js';
export { GameState, Level } from './rules/level.js';
export { Snake } from './rules/snake.js';

/** Snake, to hand to `Match` or `verify`. */
export const snake: Game<SnakeOptions, SnakeState, SnakeAction> = withBots(snakeRules, snakeBots);
