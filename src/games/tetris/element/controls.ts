import type { Controls, Keys } from '../../../element/input/controls.js';
import { ICONS } from '../../../element/ui/icons.js';
import type { TetrisOptions } from '../rules/game.js';

const GAMEPAD = {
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

const BY_RULES: Record<'classic' | 'modern', Required<Pick<Controls, 'keys' | 'legend' | 'buttons'>>> = {
  classic: {
    keys: {
      left: ['ArrowLeft'],
      right: ['ArrowRight'],
      'rotate-cw': ['ArrowUp'],
      'rotate-ccw': [],
      'soft-drop': [],
      'hard-drop': ['ArrowDown'],
      pause: ['Space', 'KeyP', 'Escape'],
    },
    legend: { move: ['left', 'right'], turn: ['rotate-cw'], 'hard-drop': ['hard-drop'], pause: ['pause'] },
    buttons: { left: ICONS.left, right: ICONS.right, 'hard-drop': DROP, 'rotate-cw': TURN_CW },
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
    },
    legend: {
      move: ['left', 'right'],
      turn: ['rotate-cw', 'rotate-ccw', 'rotate-180'],
      'soft-drop': ['soft-drop'],
      'hard-drop': ['hard-drop'],
      hold: ['hold'],
      pause: ['pause'],
    },
    buttons: {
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

/** What a key of a game for one becomes for each of two players. Each steers with one hand, and has three keys for the other. */
const KEYS_FOR_TWO: Record<string, [string, string] | undefined> = {
  ArrowLeft: ['KeyA', 'ArrowLeft'],
  ArrowRight: ['KeyD', 'ArrowRight'],
  ArrowUp: ['KeyW', 'ArrowUp'],
  ArrowDown: ['KeyS', 'ArrowDown'],
  Space: ['Space', 'KeyL'],
  KeyZ: ['KeyV', 'KeyK'],
  KeyC: ['KeyC', 'KeyJ'],
};

function keysOfPlayer(actions: Keys, player: number): Keys {
  return Object.fromEntries(
    Object.entries(actions).map(([action, [code]]) => [
      action,
      KEYS_FOR_TWO[code]?.slice(player - 1, player) ?? [],
    ]),
  );
}

export function tetrisControls({ rules, rival, noHold }: Required<TetrisOptions>): Controls {
  const usable = <Value>(table: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(table).filter(([action]) => !(noHold && action === 'hold')));
  const { keys, legend, buttons } = BY_RULES[rules];
  const { pause, ...actions } = usable(keys);
  const controls = { name: rules, gamepad: GAMEPAD, legend: usable(legend), buttons: usable(buttons) };
  if (rival !== 'human') return { ...controls, keys: { ...actions, pause } };
  return { ...controls, keys: { ...keysOfPlayer(actions, 1), pause }, secondKeys: keysOfPlayer(actions, 2) };
}
