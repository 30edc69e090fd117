export type SnakeRulesName = 'classic' | 'field' | 'modern';

/** All that differs between the rule sets. Recordings depend on every value. */
export interface SnakeRules {
  /** The default for `cols` and `rows`. */
  readonly side: number;
  /** The time between ticks, for each level. */
  readonly delaysMs: readonly number[];
  readonly startLength: number;
  /** Anywhere at random, at random but clear of the walls, or on fixed cells. */
  readonly start: 'anywhere' | 'clear' | 'fixed';
  /** The tail stays put on the tick that eats, not on the one after. */
  readonly growsAtOnce: boolean;
  /** Apples are placed by drawing x, then y, until the cell is free, not from a list of the free cells. */
  readonly drawsCoordinates: boolean;
  /** How many turns can wait in line. With 0, the last arrow of a tick alone counts. */
  readonly queuedTurns: number;
  /** The body is drawn sliding from cell to cell. */
  readonly glides: boolean;
}

export const APPLES_PER_LEVEL = 4;

export const RULES: Record<SnakeRulesName, SnakeRules> = {
  classic: {
    side: 16,
    delaysMs: [250, 230, 210, 190, 170, 150, 130, 110, 90, 70, 50],
    startLength: 1,
    start: 'anywhere',
    growsAtOnce: true,
    drawsCoordinates: false,
    queuedTurns: 0,
    glides: false,
  },
  field: {
    side: 50,
    delaysMs: [100],
    startLength: 4,
    start: 'fixed',
    growsAtOnce: false,
    drawsCoordinates: true,
    queuedTurns: 0,
    glides: false,
  },
  modern: {
    side: 16,
    delaysMs: [150, 140, 130, 120, 110, 100, 90, 80, 70],
    startLength: 3,
    start: 'clear',
    growsAtOnce: true,
    drawsCoordinates: false,
    queuedTurns: 2,
    glides: true,
  },
};
