import type { Cell, ForEitherPlayer } from '../../../core.js';

/** The four ways that a snake can go. They are also Snake's actions. */
export const Direction = { UP: 'up', DOWN: 'down', LEFT: 'left', RIGHT: 'right' } as const;
export type Direction = (typeof Direction)[keyof typeof Direction];

/** An arrow of player 1, or of player 2 in a game for two. */
export type SnakeAction = ForEitherPlayer<Direction>;

/** In the order in which a new body tries them. Recordings depend on that order. @internal */
export const DIRECTIONS: readonly Direction[] = ['up', 'left', 'down', 'right'];

/** @internal */
export function opposite(direction: Direction): Direction {
  return DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 2];
}

/** The next cell that way, whether or not any board has it. @internal */
export function step({ x, y }: Cell, direction: Direction): Cell {
  if (direction === 'up') y--;
  else if (direction === 'down') y++;
  else if (direction === 'left') x--;
  else x++;
  return { x, y };
}
