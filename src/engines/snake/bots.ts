import { rivalSkill } from '../options.js';
import type { Bots } from '../game.js';
import { SnakeAutopilot } from './autopilot.js';
import type { SnakeAction } from './direction.js';
import { drive } from './driver.js';
import type { SnakeEngine } from './engine.js';
import { Forager } from './forager.js';
import type { SnakeOptions } from './game.js';
import { STYLES } from './skills.js';

export const snakeBots: Bots<SnakeOptions, SnakeAction, SnakeEngine> = {
  autopilot(engine, { rival, mode, seed }) {
    // Only in a plain game alone does the board hold still for a plan.
    const pilot =
      rival || mode !== 'endless'
        ? new Forager(engine, 0, STYLES[rival ? 'hard' : 'solo'], seed)
        : new SnakeAutopilot(engine);
    return drive(engine, 0, pilot);
  },
  rival: (engine, options) =>
    drive(engine, 1, new Forager(engine, 1, STYLES[rivalSkill(options)!], options.seed)),
};
