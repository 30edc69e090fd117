import type { Controls, Keys } from '../../../element/input/controls.js';
import { ICONS } from '../../../element/ui/icons.js';
import { TRAFFIC_ICONS } from './icons.js';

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

export const TRAFFIC_CONTROLS: Controls = {
  keys: TRAFFIC_KEYS,
  gamepad: { 0: 'select', 1: 'cancel', 2: 'levels', 3: 'hint', 4: 'undo', 5: 'redo', 6: 'erase', 7: 'solve' },
  buttons: {
    left: ICONS.left,
    up: ICONS.up,
    down: ICONS.down,
    right: ICONS.right,
    select: TRAFFIC_ICONS.select,
  },
};

export const ARROWS: Record<string, [axis: 'x' | 'y', direction: number]> = {
  left: ['x', -1],
  up: ['y', -1],
  down: ['y', 1],
  right: ['x', 1],
};
