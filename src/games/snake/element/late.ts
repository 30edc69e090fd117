// The heavy modules, which the loader fetches on first use.
import { Late } from '../../../element/late.js';

export const BOTS = new Late(async () => ({ bots: (await import('../bots/bots.js')).snakeBots }));
