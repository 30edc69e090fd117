// What the `engines` entry exports of this game.
export { Direction } from './rules/direction.js';
export { snake, type SnakeAction, type SnakeOptions, type SnakeState } from './rules/game.js';
export { Item } from './rules/item.js';
export { GameState, Level } from './rules/level.js';
export { Snake } from './rules/snake.js';
