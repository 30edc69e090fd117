// The heavy modules, which the loader fetches on first use. A built-in level is played without any of them.
import { Late } from '../../../element/late.js';

export const BOTS = new Late(async () => ({
  bots: (await import('../bots/bots.js')).trafficBots,
}));
export const SOLVER = new Late(() => import('./searches.js'));
export const GENERATOR = new Late(async () => (await import('../generator/generate.js')).generateAsync);
export const READERS = new Late(() => import('./readers.js'));
