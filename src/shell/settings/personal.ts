import { flagOption, type OptionTable } from '../../engines/options.js';

const liveFlag = { ...flagOption, live: true };

/** Settings that have no attribute, since only a player sets them. */
export const PLAYER_OPTIONS: OptionTable = {
  hideGhost: liveFlag,
  leftHanded: liveFlag,
};

/** What a player may choose on any page. None of it changes whether a score verifies. */
export const PERSONAL = ['das', 'arr', 'sdf', 'keys', 'touchControls', ...Object.keys(PLAYER_OPTIONS)];
