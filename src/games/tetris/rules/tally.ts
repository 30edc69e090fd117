import { shallowCopy } from '../../../core/copy.js';
import { attackFor } from './attack.js';
import type { Spin } from './rotation.js';
import { isDifficult, type Clear } from './scoring.js';

const T_SPIN_NAMES = ['t-spin-single', 't-spin-double', 't-spin-triple'] as const;

export const GOAL_NAMES = [
  'score',
  'lines',
  'garbage',
  'tetris',
  't-spin-single',
  't-spin-double',
  't-spin-triple',
  'perfect-clear',
] as const;
export type GoalName = (typeof GOAL_NAMES)[number];

/** Reads the `goal` option, which is always spelt with its count. */
export function parseGoal(goal: string): { name: GoalName; count: number } {
  const [name, count] = goal.split(':');
  return { name: name as GoalName, count: Number(count) };
}

/** What one side has achieved, for goals and the end screen, and its current combo and back-to-back chain. */
export class Tally {
  /** By the name of the goal that asks for it. */
  counts = Object.fromEntries(GOAL_NAMES.map((name) => [name, 0])) as Record<GoalName, number>;
  /** Taps and presses of any action, refused ones too. */
  presses = 0;
  /** T-spins of any kind, whether or not they cleared rows. */
  spins = 0;
  attack = 0;
  finesseFaults = 0;
  /** How many pieces in a row have just cleared rows. */
  combo = 0;
  /** The last clear was difficult, so another would be back-to-back. */
  backToBack = false;

  /** Counts a lock, and returns what it achieved, combo and back-to-back included. */
  add(lines: number, garbageRows: number, spin: Spin, perfect: boolean): Clear {
    const { counts } = this;
    const difficult = isDifficult(lines, spin);
    const backToBack = difficult && this.backToBack;
    const clear = { lines, spin, backToBack, combo: lines ? this.combo : 0, perfect };
    this.combo = lines ? this.combo + 1 : 0;
    if (spin !== 'none') this.spins++;
    if (!lines) return clear;
    this.backToBack = difficult;
    this.attack += attackFor(clear);
    counts.lines += lines;
    counts.garbage += garbageRows;
    if (lines === 4) counts.tetris++;
    if (spin === 'full') counts[T_SPIN_NAMES[lines - 1]]++;
    if (perfect) counts['perfect-clear']++;
    return clear;
  }

  clone(): Tally {
    const copy = shallowCopy(this);
    copy.counts = { ...this.counts };
    return copy;
  }
}
