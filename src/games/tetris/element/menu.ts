import { flagOption, type OptionTable } from '../../../core/options.js';
import type { Localize } from '../../../element/ui/labels.js';
import type { MenuConfig } from '../../../element/ui/menu/config.js';
import type { TetrisOptions } from '../rules/game.js';
import { TETRIS_OPTIONS } from '../rules/options.js';
import type { HandlingTrial } from './handling-trial.js';

const HANDLING = ['das', 'arr', 'sdf'] as const;

/** What a player may set on any page. */
export const TETRIS_PREFERENCES: OptionTable = {
  hideGhost: { ...flagOption, live: true },
  ...Object.fromEntries(
    HANDLING.flatMap((name) => [name, `${name}2` as const]).map((name) => [name, TETRIS_OPTIONS[name]]),
  ),
};

const MODE_PICTURES = {
  endless: 'M12 12C9 7 3 7 3 12s6 5 9 0 9-5 9 0-6 5-9 0',
  marathon: 'M5 21V4M5 5c5-3 9 3 14 0v9c-5 3-9-3-14 0',
  sprint: 'M13 3 5 14h6l-1 7 9-11h-6z',
  ultra: 'M12 6a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15M12 9.5v4l2.5 2M10 3h4',
  dig: 'M3 15h6v6H3zM15 15h6v6h-6zM12 3v14M8.5 9.5 12 13l3.5-3.5',
};

export function tetrisMenu(
  options: Required<TetrisOptions>,
  trial: HandlingTrial,
  localize: Localize,
): MenuConfig {
  const { mode, rival, rules, noHold } = options;
  return {
    help: ['help', ...(mode === 'dig' ? ['help-dig'] : rival ? ['help-rival'] : [])],
    gestures: {
      drag: 'move',
      tap: 'turn',
      'flick-down': 'hard-drop',
      ...(rules === 'modern' && !noHold && { 'flick-up': 'hold' }),
    },
    choices: ['mode', 'rival', 'skill', 'size', 'speed', 'rules', 'level'],
    pictures: MODE_PICTURES,
    section: {
      handleCommand: (command) => trial.handleCommand(command),
      render: (setting) => [
        setting('hideGhost'),
        HANDLING.map((name) => setting(name)),
        trial.render(localize('try-handling')),
        rival === 'human'
          ? HANDLING.map((name) =>
              setting(`${name}2`, localize('second-player', { command: localize(name) })),
            )
          : null,
      ],
    },
  };
}
