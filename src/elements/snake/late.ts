// The heavy modules, which the loader fetches on first use.
import { Late } from '../../shell/late.js';

export const BOTS = new Late(async () => ({ bots: (await import('../../engines/snake/bots.js')).snakeBots }));
