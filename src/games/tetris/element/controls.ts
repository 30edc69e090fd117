import type { TetrisOptions } from '../rules/game.js';
import { PAD_DEFAULTS, type PadMap } from '../../../element/input/pads.js';
import type { Scheme } from '../../../element/ui/action.js';
import { keysForTwo } from '../../../element/input/two-players.js';
import { ICONS } from '../../../element/ui/icons.js';

const PAD: PadMap = {
  ...PAD_DEFAULTS,
  0: 'rotate-cw',
  1: 'rotate-ccw',
  3: 'rotate-180',
  4: 'hold',
  5: 'hold',
  12: 'hard-drop',
  13: 'soft-drop',
};

// An arc over a block, so that neither is taken for Restart.
const TURN_CW = 'M4 12a8 8 0 0 1 15-4M19 3v5h-5M9 15h6v6H9z';
const TURN_CCW = 'M20 12A8 8 0 0 0 5 8M5 3v5h5M9 15h6v6H9z';
const DROP = 'M12 4v11M7 10l5 5 5-5M5 20h14';
const HOLD = 'M5 8h13l-3-3M19 16H6l3 3';

export const TETRIS_SCHEMES: Record<'classic' | 'modern', Scheme> = {
  classic: {
    keys: {
      left: ['ArrowLeft'],
      right: ['ArrowRight'],
      'rotate-cw': ['ArrowUp'],
      'rotate-ccw': [],
      'rotate-180': [],
      'soft-drop': [],
      'hard-drop': ['ArrowDown'],
      hold: [],
      pause: ['Space', 'KeyP', 'Escape'],
      restart: ['KeyR'],
    },
    pad: PAD,
    legend: { move: ['left', 'right'], turn: ['rotate-cw'], 'hard-drop': ['hard-drop'], pause: ['pause'] },
    icons: { left: ICONS.left, right: ICONS.right, 'hard-drop': DROP, 'rotate-cw': TURN_CW },
  },
  modern: {
    keys: {
      left: ['ArrowLeft'],
      right: ['ArrowRight'],
      'rotate-cw': ['ArrowUp', 'KeyX'],
      'rotate-ccw': ['KeyZ'],
      'rotate-180': ['KeyA'],
      'soft-drop': ['ArrowDown'],
      'hard-drop': ['Space'],
      hold: ['KeyC', 'ShiftLeft', 'ShiftRight'],
      pause: ['Escape', 'KeyP'],
      restart: ['KeyR'],
    },
    pad: PAD,
    legend: {
      move: ['left', 'right'],
      turn: ['rotate-cw', 'rotate-ccw', 'rotate-180'],
      'soft-drop': ['soft-drop'],
      'hard-drop': ['hard-drop'],
      hold: ['hold'],
      pause: ['pause'],
    },
    icons: {
      hold: HOLD,
      left: ICONS.left,
      'soft-drop': ICONS.down,
      right: ICONS.right,
      'hard-drop': DROP,
      'rotate-ccw': TURN_CCW,
      'rotate-cw': TURN_CW,
    },
  },
};

/** What a key of a game for one becomes for each of two. Each steers with one hand, and has three more keys for the other. */
const FOR_TWO: Record<string, string[] | undefined> = {
  ArrowLeft: ['KeyA', 'ArrowLeft'],
  ArrowRight: ['KeyD', 'ArrowRight'],
  ArrowUp: ['KeyW', 'ArrowUp'],
  ArrowDown: ['KeyS', 'ArrowDown'],
  Space: ['Space', 'KeyL'],
  KeyZ: ['KeyV', 'KeyK'],
  KeyC: ['KeyC', 'KeyJ'],
};

function withoutHold<Value>(table: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(table).filter(([name]) => !name.endsWith('hold')));
}

export function schemeFor({
  rules,
  rival,
  noHold,
}: Pick<Required<TetrisOptions>, 'rules' | 'rival' | 'noHold'>): Scheme {
  const { keys: own, pad, legend, icons } = TETRIS_SCHEMES[rules];
  const keys =
    rival === 'human' ? keysForTwo(own, ([code], side) => FOR_TWO[code]?.slice(side, side + 1) ?? []) : own;
  return noHold
    ? { keys: withoutHold(keys), pad, legend: withoutHold(legend), icons: withoutHold(icons) }
    : { keys, pad, legend, icons };
}
