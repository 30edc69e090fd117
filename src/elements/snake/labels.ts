import type { Labels } from '../../shell/chrome/labels.js';

export const SNAKE_LABELS: Labels = {
  name: 'Snake Game',
  steer: 'Steer',
  'touch-help': 'Swipe to steer',
};
