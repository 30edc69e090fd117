import type { Controls } from '../../../element.js';
import type { SnakeOptions } from '../rules/options.js';

const STEER = ['left', 'up', 'down', 'right'];

/** The keys for steering are the usual ones: the arrows and WASD, or one of the two for each player. */
export function snakeControls({ rival }: SnakeOptions): Controls {
  const keys = { pause: ['Space', 'KeyP', 'Escape'] };
  // For two, a lower card hides neither snake.
  return { keys, legend: rival === 'human' ? { steer: STEER } : { steer: STEER, pause: ['pause'] } };
}
