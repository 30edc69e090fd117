import type { Bots } from '../game.js';
import { TetrisAutopilot } from './autopilot.js';
import type { TetrisEngine } from './engine.js';
import type { TetrisAction, TetrisOptions } from './game.js';

export const tetrisBots: Bots<TetrisOptions, TetrisAction, TetrisEngine> = {
  autopilot: (engine) => new TetrisAutopilot(engine),
};
