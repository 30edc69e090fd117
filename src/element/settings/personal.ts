import { flagOption, isRecord, type Option, type OptionTable } from '../../core/options.js';

const liveFlag = { ...flagOption, live: true };

const holds = (value: unknown, test: (entry: unknown) => boolean): boolean =>
  isRecord(value) && Object.values(value).every(test);
const isCodeList = (codes: unknown): boolean =>
  Array.isArray(codes) && codes.every((code) => typeof code === 'string');

/** The player's own keys, by key set and then by command. */
const bindings: Option = {
  fallback: {},
  live: true,
  read: (value) =>
    holds(value, (keys) => holds(keys, isCodeList)) ? { value } : { problem: 'must hold lists of keys' },
};

/** Settings that have no attribute, since only a player sets them. */
export const PLAYER_OPTIONS: OptionTable = {
  hideGhost: liveFlag,
  leftHanded: liveFlag,
  bindings,
};

/** What a player may choose on any page. None of it changes whether a score verifies. */
export const PERSONAL = ['das', 'arr', 'sdf', 'touchControls', ...Object.keys(PLAYER_OPTIONS)];
