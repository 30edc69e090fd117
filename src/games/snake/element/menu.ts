import type { MenuConfig } from '../../../element.js';
import type { SnakeOptions } from '../rules/options.js';

/** Nothing can end a peaceful game but the clock. */
const PEACEFUL_SECONDS = 120;

const MODE_PICTURES = {
  endless: 'M3 18h7a3 3 0 0 0 0-6H8a3 3 0 0 1 0-6h6M19.5 4.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3',
  portal: 'M6 5a3 7 0 1 0 0 14 3 7 0 0 0 0-14M18 5a3 7 0 1 0 0 14 3 7 0 0 0 0-14M6 12h3M15 12h3',
  maze: 'M9 3H3v18h12M13 3h8v18h-2M8 16V8h8M12 12h4v4h-4',
  peaceful: 'M5 19C4 9 10 5 20 4c0 10-4 16-13 14M4 21l10-11',
};

function adjustChoice(choice: SnakeOptions, current: SnakeOptions): SnakeOptions | null {
  // These rules reproduce an older program, and are of no use to a player who is choosing a game.
  if (choice.rules === 'field') return null;
  if (choice.mode === 'peaceful' && !current.timeLimit && !current.goal)
    return { ...choice, timeLimit: PEACEFUL_SECONDS };
  if (choice.mode && choice.mode !== 'peaceful' && current.mode === 'peaceful')
    return { ...choice, timeLimit: undefined };
  return choice;
}

export function snakeMenu({ mode }: Required<SnakeOptions>): MenuConfig {
  return {
    help: [...(mode === 'peaceful' ? [] : ['help']), ...(mode === 'endless' ? [] : [`help-${mode}`])],
    gestures: { swipe: 'steer', 'tap-beside': 'turn' },
    choices: ['mode', 'rival', 'skill', 'size', 'speed', 'rules', 'level', 'apples', 'wrap'],
    pictures: MODE_PICTURES,
    adjustChoice: adjustChoice as MenuConfig['adjustChoice'],
  };
}
