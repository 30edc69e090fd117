// The heavy modules, which the loader fetches on first use.
import { Late } from '../../shell/late.js';

export const BOTS = new Late(async () => ({
  bots: (await import('../../engines/tetris/bots.js')).tetrisBots,
}));

/** Diagrams, and the reader of fumens. */
export const BOARDS = new Late(() => import('./diagram.js'));
