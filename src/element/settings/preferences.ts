import { flagOption, isRecord, type Option, type OptionTable } from '../../core/options.js';

function isRecordOf(value: unknown, test: (entry: unknown) => boolean): boolean {
  return isRecord(value) && Object.values(value).every(test);
}

function isCodeList(codes: unknown): boolean {
  return Array.isArray(codes) && codes.every((code) => typeof code === 'string');
}

/** The player's own keys, by key set and then by command. */
const bindings: Option = {
  fallback: {},
  live: true,
  read: (value) =>
    isRecordOf(value, (keys) => isRecordOf(keys, isCodeList))
      ? { value }
      : { problem: 'must hold lists of keys' },
};

/** Settings of every game that have no attribute, since only a player sets them. */
export const SHARED_PREFERENCES: OptionTable = {
  leftHanded: { ...flagOption, live: true },
  bindings,
};
