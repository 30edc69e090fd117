import type { Spin } from './rotation.js';
import type { Clear } from './scoring.js';

// These are Cold Clear's tables.

/** By the number of rows cleared. */
export const CLEAR_ATTACK: Record<Spin, readonly number[]> = {
  none: [0, 0, 1, 2, 4],
  mini: [0, 0, 1],
  full: [0, 2, 4, 6],
};
/** By `combo`. The last holds from there on. */
export const COMBO_ATTACK: readonly number[] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
export const BACK_TO_BACK_ATTACK = 1;
export const PERFECT_ATTACK = 10;
/** No more waiting rows than this rise after one lock. */
export const MAX_RISING_ROWS = 8;

/** The rows that a lock attacks with, before any cancel waiting ones. */
export function attackFor({ lines, spin, backToBack, combo, perfect }: Clear): number {
  if (perfect) return PERFECT_ATTACK;
  return (
    CLEAR_ATTACK[spin][lines] +
    (backToBack ? BACK_TO_BACK_ATTACK : 0) +
    COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length - 1)]
  );
}
