import type { Spin } from './rotation.js';

export const SOFT_DROP_POINTS = 1;
export const HARD_DROP_POINTS = 2;

/** By the number of rows cleared. */
const CLEAR_POINTS: Record<Spin, readonly number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const BACK_TO_BACK_PERFECT_TETRIS_POINTS = 3200;
const BACK_TO_BACK_FACTOR = 1.5;
const COMBO_POINTS = 50;

/** What a lock achieved. */
export interface Clear {
  lines: number;
  spin: Spin;
  /** This clear and the one before it were both difficult. */
  backToBack: boolean;
  /** How many pieces in a row cleared rows just before this one did. */
  combo: number;
  /** It left the field empty. */
  perfect: boolean;
}

/** A clear as it counts under rules without bonuses: only its rows. */
export function withoutBonuses({ lines }: Clear): Clear {
  return { lines, spin: 'none', backToBack: false, combo: 0, perfect: false };
}

export function isDifficult(lines: number, spin: Spin): boolean {
  return lines === 4 || (lines > 0 && spin !== 'none');
}

/** The points at level 1. */
export function pointsFor({ lines, spin, backToBack, combo, perfect }: Clear): number {
  const perfectPoints =
    backToBack && lines === 4 ? BACK_TO_BACK_PERFECT_TETRIS_POINTS : PERFECT_POINTS[lines];
  return (
    CLEAR_POINTS[spin][lines] * (backToBack ? BACK_TO_BACK_FACTOR : 1) +
    combo * COMBO_POINTS +
    (perfect ? perfectPoints : 0)
  );
}
