import { rivalSkill, type Bots } from '../../../core.js';
import type { Direction } from '../rules/direction.js';
import type { SnakeEngine } from '../rules/engine.js';
import type { SnakeOptions } from '../rules/options.js';
import { SnakeAutopilot } from './autopilot.js';
import { SnakeBot } from './driver.js';
import { Forager } from './forager.js';
import { STYLES } from './skills.js';

export const snakeBots: Bots<Required<SnakeOptions>, Direction, SnakeEngine> = {
  autoplay: {
    create({ liveState: engine }, { rival, seed }) {
      // A plan counts on being alone, and on a body that lies in one piece and is in the way.
      const pilot =
        rival || engine.mode.portals || engine.mode.harmless
          ? new Forager(engine, 0, STYLES[rival ? 'hard' : 'solo'], seed)
          : new SnakeAutopilot(engine);
      return new SnakeBot(engine, 0, pilot);
    },
  },
  rival: {
    create: ({ liveState: engine }, options) =>
      new SnakeBot(engine, 1, new Forager(engine, 1, STYLES[rivalSkill(options)!], options.seed)),
  },
};
