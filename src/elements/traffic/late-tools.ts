// Apart from late.ts, since these are made of the parts that use those modules.
import { Late } from '../../shell/late.js';

export const TOOLS = new Late(() => import('./tools.js'));
export const PICKER = new Late(async () => (await import('./picker.js')).showLevels);
export const YOURS = new Late(async () => (await import('./yours.js')).showYours);
