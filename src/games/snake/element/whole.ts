import { snakeBots } from '../bots/bots.js';
import { BOTS } from './late.js';

/** Supplies the heavy modules that a script's calls need at once. */
export function supplyWhole(): void {
  BOTS.now = { bots: snakeBots };
}
