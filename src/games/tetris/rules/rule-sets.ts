/** What sets one rule set apart. Recordings depend on every number here. */
export interface RuleSet {
  /** Gravity's delay at each level from 1, where 0 is an instant fall. The last holds from there on. */
  readonly delaysMs: readonly number[];
  readonly previews: number;
  /** Turns try other positions when the plain one is taken, and half turns are allowed. */
  readonly kicks: boolean;
  readonly hold: boolean;
  /** A resting piece waits out the lock delay. Without one, it locks when it should next have fallen. */
  readonly lockDelay: boolean;
  /** Drops, T-spins, back-to-back clears, combos and perfect clears earn points. */
  readonly bonuses: boolean;
}

export const RULE_SETS: Record<'classic' | 'modern', RuleSet> = {
  classic: {
    // 15% less each level, down to 50 ms.
    delaysMs: [500, 425, 361, 307, 261, 222, 189, 160, 136, 116, 98, 84, 71, 60, 51, 50],
    previews: 1,
    kicks: false,
    hold: false,
    lockDelay: false,
    bonuses: false,
  },
  modern: {
    // The guideline's curve: (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds.
    delaysMs: [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 1, 1, 0],
    previews: 5,
    kicks: true,
    hold: true,
    lockDelay: true,
    bonuses: true,
  },
};

export interface Mode {
  readonly goalLines?: number;
  /** It is played for the time that `goalLines` take, and not for points. */
  readonly timed?: boolean;
  readonly limitMs?: number;
  /** The whole game is played at level 1, so that results compare. */
  readonly fixedLevel?: boolean;
  /** Garbage comes up from below, as many rows as the goal asks for. */
  readonly digs?: boolean;
  /** The goal, unless the options name one. */
  readonly goal?: string;
}

export const MODES: Record<'endless' | 'marathon' | 'sprint' | 'ultra' | 'dig', Mode> = {
  endless: {},
  marathon: { goalLines: 150 },
  sprint: { goalLines: 40, timed: true, fixedLevel: true },
  ultra: { limitMs: 120_000, fixedLevel: true },
  dig: { goal: 'garbage:18', digs: true, fixedLevel: true },
};

export const LINES_PER_LEVEL = 10;
export const LOCK_DELAY_MS = 500;
/** Shifts and turns that a piece gets after landing, until it reaches a lower row. */
export const LOCK_RESETS = 15;
/** A hard drop this soon after the lock delay ran out was meant for the piece before. */
export const HARD_DROP_GUARD_MS = 100;
