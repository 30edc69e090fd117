// Apart from late.ts, since these are made of the parts that use those modules.
import { Late } from '../../../element/late.js';

export const TOOLS = new Late(() => import('../editor/toolbar.js'));
export const PICKER = new Late(async () => (await import('./level-picker.js')).showLevels);
export const YOURS = new Late(async () => (await import('./library-dialog.js')).showYours);
