import { rivalSkill } from '../../../core/options.js';
import type { Bots } from '../../../core/game.js';
import { SnakeAutopilot } from './autopilot.js';
import type { SnakeAction } from '../rules/direction.js';
import { drive } from './driver.js';
import type { SnakeEngine } from '../rules/engine.js';
import { Forager } from './forager.js';
import type { SnakeOptions } from '../rules/game.js';
import { STYLES } from './skills.js';

export const snakeBots: Bots<SnakeOptions, SnakeAction, SnakeEngine> = {
  autopilot(engine, { rival, seed }) {
    // A plan counts on being alone, and on a body that lies in one piece and is in the way.
    const pilot =
      rival || engine.mode.portals || engine.mode.harmless
        ? new Forager(engine, 0, STYLES[rival ? 'hard' : 'solo'], seed)
        : new SnakeAutopilot(engine);
    return drive(engine, 0, pilot);
  },
  rival: (engine, options) =>
    drive(engine, 1, new Forager(engine, 1, STYLES[rivalSkill(options)!], options.seed)),
};
