import type { Cell } from '../../../core/cell.js';

/** The four ways that a snake can go. They are also Snake's actions. */
export const Direction = { UP: 'up', DOWN: 'down', LEFT: 'left', RIGHT: 'right' } as const;
export type Direction = (typeof Direction)[keyof typeof Direction];

/** An arrow of the first side, or of the second in a game for two. */
export type SnakeAction = Direction | `2:${Direction}`;

/** In the order in which a new body tries them. Recordings depend on that order. @internal */
export const DIRECTIONS: readonly Direction[] = ['up', 'left', 'down', 'right'];

/** @internal */
export function readAction(given: unknown): SnakeAction | null {
  return DIRECTIONS.some((arrow) => given === arrow || given === `2:${arrow}`)
    ? (given as SnakeAction)
    : null;
}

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
