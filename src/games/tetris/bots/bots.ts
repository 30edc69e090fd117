import type { Bots } from '../../../core/bots.js';
import type { TetrisSides } from '../rules/engine.js';
import type { TetrisOptions } from '../rules/options.js';
import type { SideAction } from '../rules/state.js';
import { TetrisAutopilot } from './autopilot.js';
import { TetrisBot } from './player.js';
import { ABILITIES } from './skills.js';

export const tetrisBots: Bots<Required<TetrisOptions>, SideAction, TetrisSides> = {
  autoplay: {
    create({ liveState: { sides } }, { rival, skill }) {
      // Against a bot, `skill` is that bot's.
      const own = rival === 'bot' ? 'hard' : skill;
      return own ? new TetrisBot(sides[0], ABILITIES[own]) : new TetrisAutopilot(sides[0]);
    },
  },
  rival: {
    create: ({ liveState: { sides } }, { skill }) => new TetrisBot(sides[1], ABILITIES[skill ?? 'medium']),
  },
};
