import type { MenuConfig } from '../../../element/ui/menu/config.js';
import type { TrafficContext } from './context.js';

/** More and more cars, for each difficulty. */
const PICTURES = {
  none: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  easy: 'M6 10h12v4H6z',
  medium: 'M3 10h10v4H3zM16 6h4v12h-4z',
  hard: 'M3 10h10v4H3zM16 3h4v12h-4zM8 17h12v4H8z',
  expert: 'M3 10h10v4H3zM17 3h4v11h-4zM10 17h11v4H10zM3 3h10v4H3zM3 17h4v4H3z',
};

export function trafficMenu({ settings, puzzles }: Pick<TrafficContext, 'settings' | 'puzzles'>): MenuConfig {
  const { editor, levels } = puzzles;
  return {
    help: editor ? ['draw-help', 'erase-help'] : ['play-help'],
    gestures: { drag: 'move', 'tap-twice': 'select' },
    choices: settings.values.board ? [] : ['difficulty', 'size'],
    pictures: PICTURES,
    sizes: [
      [5, 5],
      [6, 6],
      [7, 7],
    ],
    unusedCommands: [...(editor ? [] : ['erase']), ...(editor || levels.count === 1 ? ['levels'] : [])],
  };
}
