import type { Labels } from '../../../element/ui/labels.js';
import { RIVAL_LABELS } from '../../../element/input/two-players.js';

export const SNAKE_LABELS = {
  ...RIVAL_LABELS,
  name: 'Snake Game',
  steer: 'Steer',
  'touch-help': 'Swipe to steer',
  length: 'Length',
  help: 'Eat apples to grow, and hit neither a wall nor a snake.',
  'help-portal': 'Apples come in pairs. Eat one, and you come out at the other.',
  'help-maze': 'Every second apple adds a wall.',
  'help-peaceful': 'Eat apples to grow. The edges join, and nothing can hurt you.',
} satisfies Labels;
