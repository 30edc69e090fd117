import { tetrisBots } from '../bots/bots.js';
import { Diagram, expandFumen } from './diagram.js';
import { BOARDS, BOTS } from './late.js';

/** Supplies the heavy modules that a script's calls need at once. */
export function supplyWhole(): void {
  BOTS.now = { bots: tetrisBots };
  BOARDS.now = { Diagram, expandFumen };
}
