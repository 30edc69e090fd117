import type { Bots } from '../../../core/game.js';
import { TetrisAutopilot } from './autopilot.js';
import { TetrisBot } from './player.js';
import { ABILITIES } from './skills.js';
import type { TetrisSides } from '../rules/engine.js';
import type { TetrisAction, TetrisOptions } from '../rules/game.js';

export const tetrisBots: Bots<TetrisOptions, TetrisAction, TetrisSides> = {
  autopilot({ sides: [side] }, { rival, skill }) {
    // Against a bot, `skill` is that bot's.
    const own = rival === 'bot' ? 'hard' : skill;
    return own ? new TetrisBot(side, ABILITIES[own]) : new TetrisAutopilot(side);
  },
  rival: ({ sides: [, side] }, { skill }) => new TetrisBot(side, ABILITIES[skill ?? 'medium'], '2:'),
};
