// How the command line names a game, and that game's options.
import { quote } from '../core/errors.js';
import { flagOption, type OptionTable, type Values } from '../core/options.js';
import { InputError, type Arguments, type Flag } from './command.js';

const TAGS = ['snake-game', 'tetris-game', 'traffic-jam'] as const;

export const OPTION_FLAG: Flag = {
  value: 'NAME=VALUE',
  multiple: true,
  help: "An option of the game, named like the element's attribute. Can be repeated",
};

/** The tag of a built-in game, which may be named by its first word alone. */
export function readGameName(given: string): (typeof TAGS)[number] {
  const name = given.toLowerCase();
  const tag = TAGS.find((tag) => name === tag || name === tag.split('-')[0]);
  if (!tag) throw new InputError(`The game must be snake, tetris or traffic-jam, not ${quote(given)}`);
  return tag;
}

/** Each `--option`, unchecked, as `Match` takes it: `time-limit=60` gives `timeLimit`, and `wrap` alone is true. */
export function readGameOptions(args: Arguments, table: object): Values {
  const entries = args.list('option').map((text) => {
    const [, attribute, value] = /^([^=]*)(?:=(.*))?$/s.exec(text)!;
    const name = attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    const isSwitch = (table as OptionTable)[name]?.read === flagOption.read;
    if (isSwitch && (value === undefined || value === 'true')) return [name, true];
    if (isSwitch && value === 'false') return [name, false];
    if (value === undefined) throw new InputError(`--option must be NAME=VALUE, not ${quote(text)}`);
    return [name, value];
  });
  return Object.fromEntries(entries);
}
