export type SnakeModeName = 'endless' | 'portal' | 'maze' | 'peaceful';

/** How a mode departs from `endless`. Recordings depend on every value. */
export interface SnakeMode {
  /** Apples come in pairs. A head that eats one comes out of the other. */
  readonly portals?: boolean;
  /** A wall is added each time that this many apples have been eaten. */
  readonly applesPerWall?: number;
  /** Nothing can be hit: the edges join, and snakes cross. */
  readonly harmless?: boolean;
}

export const MODES: Record<SnakeModeName, SnakeMode> = {
  endless: {},
  portal: { portals: true },
  maze: { applesPerWall: 2 },
  peaceful: { harmless: true },
};
