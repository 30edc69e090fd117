import { ICONS } from '../../../element/ui/icons.js';
import type { Scheme } from '../../../element/ui/action.js';
import { forBothSides, keysForTwo } from '../../../element/input/two-players.js';
import { PAD_DEFAULTS } from '../../../element/input/pads.js';

export const SNAKE_SCHEME: Scheme = {
  keys: {
    up: ['ArrowUp', 'KeyW'],
    down: ['ArrowDown', 'KeyS'],
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    pause: ['Space', 'KeyP', 'Escape'],
    restart: ['KeyR'],
  },
  pad: PAD_DEFAULTS,
  legend: { steer: ['left', 'up', 'down', 'right'], pause: ['pause'] },
  icons: { left: ICONS.left, up: ICONS.up, down: ICONS.down, right: ICONS.right },
};

export const SNAKE_SCHEME_FOR_TWO: Scheme = {
  ...SNAKE_SCHEME,
  // The first player has the letters, and the second the arrows.
  keys: keysForTwo(SNAKE_SCHEME.keys, (codes, side) => [codes[1 - side]]),
  // A low card hides neither snake.
  legend: { steer: SNAKE_SCHEME.legend.steer },
  icons: forBothSides(SNAKE_SCHEME.icons, (icon) => icon),
};
