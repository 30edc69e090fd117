import type { Labels } from '../../../element.js';

export const SNAKE_LABELS = {
  name: 'Snake Game',
  steer: 'Steer',
  'touch-help': 'Swipe to steer',
  length: 'Length',
  help: 'Eat apples to grow, and hit neither a wall nor a snake.',
  'help-portal': 'Apples come in pairs. Eat one, and you come out at the other.',
  'help-maze': 'Every second apple adds a wall.',
  'help-peaceful': 'Eat apples to grow. The edges join, and nothing can hurt you.',
  'tap-beside': 'Tap beside the snake',
  'why-wall': 'The snake hit a wall',
  'why-self': 'The snake bit itself',
  field: 'Field',
  portal: 'Portal',
  maze: 'Maze',
  peaceful: 'Peaceful',
  wrap: 'Edges join',
  apples: 'Apples',
} satisfies Labels;
