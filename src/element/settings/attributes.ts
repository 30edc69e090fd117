import {
  flagOption,
  isRecord,
  keywordOption,
  MAX_BOARD_CHARACTERS,
  numberOption,
  textOption,
  wholeOption,
} from '../../core/options.js';
import type { Option, OptionTable } from '../../core/options.js';
import { parseUrl } from '../../net/parse-url.js';
import { MAX_ROOM_NAME_LENGTH } from '../../net/rooms/protocol.js';
import { attributeName } from './settings.js';

/** Marks an option whose change never starts a new game. */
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

/** Words from a list. The valid ones still apply beside a wrong one, since they may keep a contest fair. */
function wordsOption(keywords: string[]): Option<string> {
  return {
    fallback: '',
    live: true,
    keywords,
    read(given) {
      const words = typeof given === 'string' ? (given.toLowerCase().match(/[^\s,]+/g) ?? []) : [''];
      const known = words.filter((word) => keywords.includes(word));
      const problem = known.length < words.length ? `must be words out of ${keywords.join(', ')}` : undefined;
      return { value: known.join(' '), problem };
    },
  };
}

const isText = (value: unknown): boolean => typeof value === 'string';

export const labelsOption = objectOption(
  'must be an object of texts, or of plural forms that include "other"',
  (_, label) => isText(label) || (isRecord(label) && 'other' in label && Object.values(label).every(isText)),
);

export const contestOption = live(textOption(null, 64));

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

/** On when it is present, like a flag, but it may also hold a URL. */
const shareOption: Option & { keepsEmpty: true } = { ...live(textOption(null, 2000)), keepsEmpty: true };

/** The address of an `arcade-elements-server`. A path, such as `/scores`, is on the page's own origin. */
export const serverOption: Option<string | null> = {
  fallback: null,
  live: true,
  read(given) {
    const value = typeof given === 'string' || given instanceof URL ? String(given).trim() : '';
    const isPath = value.startsWith('/') && parseUrl(value, 'https://example.com');
    return (isPath || (/^https?:\/\//i.test(value) && parseUrl(value))) && !/[?#]/.test(value)
      ? { value }
      : { problem: 'must be a URL such as https://scores.example.com, or a path such as /scores' };
  },
};

/** Only a game that can be for two has it. */
export const roomOption = live(textOption(null, MAX_ROOM_NAME_LENGTH));

interface AttributeOutline {
  options: OptionTable;
  cellSizePx: Option<number>['fallback'];
  /** The commands that keys can be bound to. */
  commands: string[];
  /** What `disallow` takes besides the words of all games. */
  disallowable?: string[];
}

/** A game's options, and the attributes that every element has. */
export function attributesFor({
  options,
  cellSizePx,
  commands,
  disallowable = [],
}: AttributeOutline): OptionTable {
  return {
    ...options,
    // `best` is a race against a recording, which the rules know nothing of.
    ...(options.rival && { rival: keywordOption(null, ['best', ...(options.rival.keywords ?? [])]) }),
    cellSize: live(numberOption(cellSizePx, 2, 200)),
    autoplay: flagOption,
    touchControls: live(keywordOption('auto', ['auto', 'on', 'off'])),
    gamepad: gamepadOption,
    keys: objectOption(
      `must be an object that gives lists of key codes to any of ${commands.join(', ')}`,
      (name, codes) => commands.includes(name) && [codes].flat().every(isText),
    ),
    labels: labelsOption,
    sound: live(flagOption),
    storageKey: live(textOption(null, 200)),
    choices: wordsOption(['all', 'size', ...Object.keys(options).map(attributeName)]),
    disallow: wordsOption(['restart', 'pause', 'menu', 'fullscreen', 'replay', ...disallowable]),
    src: live(textOption(null, MAX_BOARD_CHARACTERS)),
    contest: contestOption,
    name: live(textOption('', 200)),
    required: live(flagOption),
    disabled: live(flagOption),
    share: shareOption,
    server: serverOption,
  };
}
