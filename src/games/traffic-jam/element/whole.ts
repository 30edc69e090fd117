import { trafficBots } from '../bots/bots.js';
import { PICKER, TOOLS } from './late-tools.js';
import { BOTS, READERS, SOLVER } from './late.js';
import { showLevels } from './level-picker.js';
import * as readers from './readers.js';
import * as searches from './searches.js';
import * as tools from '../editor/toolbar.js';

/** Supplies the heavy modules that a script's calls need at once. Nobody expects the generator to answer at once. */
export function supplyWhole(): void {
  BOTS.now = { bots: trafficBots };
  SOLVER.now = searches;
  READERS.now = readers;
  PICKER.now = showLevels;
  TOOLS.now = tools;
}
