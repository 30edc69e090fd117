import {
  flagOption,
  isRecord,
  keywordOption,
  numberOption,
  textOption,
  wholeOption,
} from '../../engines/options.js';
import type { Option, OptionTable } from '../../engines/options.js';

/** Marks an option whose change never starts a fresh game. */
export function live<Value>(option: Option<Value>): Option<Value> {
  return { ...option, live: true };
}

/** An object, or its JSON, whose entries all pass a test. */
function objectOption(problem: string, accepts: (name: string, value: unknown) => boolean): Option<object> {
  return {
    fallback: () => ({}),
    live: true,
    read(given) {
      try {
        const value: unknown = typeof given === 'string' ? JSON.parse(given) : given;
        if (isRecord(value) && Object.entries(value).every((entry) => accepts(...entry))) return { value };
      } catch {
        // Text that is not JSON has the same problem as any other bad value.
      }
      return { problem };
    },
  };
}

const isText = (value: unknown): boolean => typeof value === 'string';

const padKeyword = keywordOption('auto', ['auto', 'off']);
const padIndex = wholeOption(0, 0, 15);

const gamepadOption: Option = {
  ...live(padKeyword),
  read(given) {
    const index = padIndex.read(given);
    if ('value' in index) return index;
    const { value } = padKeyword.read(given);
    return value ? { value } : { problem: 'must be auto, off or the index of a pad' };
  },
};

/** The attributes that every element has besides its engine's options. */
export function shellAttributes(cellSizePx: Option<number>['fallback'], commands: string[]): OptionTable {
  return {
    cellSize: live(numberOption(cellSizePx, 2, 200)),
    autoplay: flagOption,
    touchControls: live(keywordOption('auto', ['auto', 'on', 'off'])),
    gamepad: gamepadOption,
    keys: objectOption(
      `must be an object that gives lists of key codes to any of ${commands.join(', ')}`,
      (name, codes) => commands.includes(name) && [codes].flat().every(isText),
    ),
    labels: objectOption(
      'must be an object of texts, or of plural forms that include "other"',
      (_, label) =>
        isText(label) || (isRecord(label) && 'other' in label && Object.values(label).every(isText)),
    ),
    sound: live(flagOption),
    storageKey: live(textOption(null, 200)),
  };
}
