import { PAD_DEFAULTS, type PadMap } from '../../shell/input/gamepad.js';
import type { Keys } from '../../shell/input/keyboard.js';
import { ICONS } from '../../shell/view/icons.js';
import { TRAFFIC_ICONS } from './views.js';

export const TRAFFIC_KEYS: Keys = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  select: ['Enter', 'Space', 'NumpadEnter'],
  cancel: ['Escape'],
  erase: ['Delete', 'Backspace'],
  undo: ['KeyZ'],
  redo: ['KeyY'],
  hint: ['KeyH'],
  levels: ['KeyL'],
  pause: ['KeyP'],
  restart: ['KeyR'],
};

export const TRAFFIC_PAD: PadMap = {
  ...PAD_DEFAULTS,
  0: 'select',
  1: 'cancel',
  2: 'levels',
  3: 'hint',
  4: 'undo',
  5: 'redo',
};

export const TRAFFIC_BUTTONS: Record<string, string> = {
  left: ICONS.left,
  up: ICONS.up,
  down: ICONS.down,
  right: ICONS.right,
  select: TRAFFIC_ICONS.select,
};

export const ARROWS: Record<string, ['x' | 'y', number]> = {
  left: ['x', -1],
  up: ['y', -1],
  down: ['y', 1],
  right: ['x', 1],
};

/** A held arrow repeats after the first delay, at the rate of the second. */
export const REPEAT_DELAY_MS = 320;
export const REPEAT_EVERY_MS = 120;
