import type { Feature, Parts } from '../definition.js';
import { fixedSeed, isDaily } from '../settings/seeds.js';

const DAY_MS = 86_400_000;

/** A daily game that has not begun follows the date. */
export function followDate({ settings, session, keeper, settle }: Parts): Feature {
  /** Says how long the date stays, if it matters. */
  function check(): number {
    const { seed } = settings.values;
    if (!isDaily(seed) || session.phase !== 'ready' || session.origin !== 'dealt' || session.race)
      return Infinity;
    if (fixedSeed(seed) !== keeper.seed) {
      settings.renew('seed');
      settle();
    }
    return DAY_MS - (Date.now() % DAY_MS);
  }

  // A computer that has slept fires the timer late, so a press checks too.
  return { frame: check, command: () => void check() };
}
