import type { Bots } from '../game.js';
import { SnakeAutopilot } from './autopilot.js';
import type { Direction } from './direction.js';
import type { SnakeEngine } from './engine.js';
import type { SnakeOptions } from './game.js';

export const snakeBots: Bots<SnakeOptions, Direction, SnakeEngine> = {
  autopilot: (engine) => new SnakeAutopilot(engine),
};
