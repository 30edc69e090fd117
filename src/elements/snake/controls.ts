import { ICONS } from '../../shell/chrome/icons.js';
import type { Scheme } from '../../shell/features/action.js';
import { forSecondSide, keysForTwo } from '../../shell/features/rivals.js';
import { PAD_DEFAULTS } from '../../shell/input/gamepad.js';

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
  keys: keysForTwo(
    SNAKE_SCHEME.keys,
    { up: ['KeyW'], down: ['KeyS'], left: ['KeyA'], right: ['KeyD'] },
    { up: ['ArrowUp'], down: ['ArrowDown'], left: ['ArrowLeft'], right: ['ArrowRight'] },
  ),
  // A low card hides neither snake.
  legend: { steer: SNAKE_SCHEME.legend.steer },
  icons: { ...SNAKE_SCHEME.icons, ...forSecondSide(SNAKE_SCHEME.icons) },
};
