import { GameError, quote } from './errors.js';

/** Options by name, for code that handles those of any game. */
export type Values = Record<string, unknown>;

/** The result of reading an option. With a `problem`, `value` is the nearest allowed value, if there is one. */
export interface Reading<Value> {
  value?: Value;
  problem?: string;
}

/** One option, declared once for the engine's validation, the element's attribute and the docs. */
export interface Option<Value = unknown> {
  /** The default. A function works it out from the options declared before this one. */
  fallback: Value | ((earlier: Values) => Value);
  /** Checks a value from a script or an attribute. */
  read(given: unknown): Reading<Value>;
  min?: number;
  max?: number;
  keywords?: readonly string[];
  /** It can change during a game. */
  live?: boolean;
  /** It is each player's own choice, so `verify` and best results ignore it. */
  personal?: boolean;
  /** It only helps to choose the board, so recordings leave it out. */
  transient?: boolean;
  /** It was added after the game's first release, so a recording leaves it out while it has its default. */
  added?: boolean;
}

export type OptionTable<Options = Values> = { [Name in keyof Options]-?: Option<Required<Options>[Name]> };

/** A number from `min` to `max`. */
export function numberOption<Fallback extends number | null = number>(
  fallback: Option<Fallback>['fallback'],
  min: number,
  max: number,
  whole = false,
): Option<number | Fallback> {
  const problem = `must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}`;
  return {
    fallback,
    min,
    max,
    read(given) {
      const number =
        typeof given === 'string' ? Number(given.trim().replace(/(\d ?)px$/i, '$1') || NaN) : given;
      if (typeof number !== 'number' || Number.isNaN(number)) return { problem };
      const value = Math.min(max, Math.max(min, whole ? Math.round(number) : number));
      return value === number ? { value } : { value, problem };
    },
  };
}

/** A whole number from `min` to `max`. */
export function wholeOption<Fallback extends number | null = number>(
  fallback: Option<Fallback>['fallback'],
  min: number,
  max: number,
): Option<number | Fallback> {
  return numberOption(fallback, min, max, true);
}

/** One of a list of lower-case words. */
export function keywordOption<const Keyword extends string, Fallback extends Keyword | null>(
  fallback: Fallback,
  keywords: readonly Keyword[],
): Option<Keyword | Fallback> {
  return {
    fallback,
    keywords,
    read(given) {
      const value = keywords.find(
        (keyword) => typeof given === 'string' && keyword === given.trim().toLowerCase(),
      );
      return value ? { value } : { problem: `must be one of ${keywords.join(', ')}` };
    },
  };
}

/** Text of at most `max` characters. */
export function textOption<Fallback extends string | null>(
  fallback: Fallback,
  max: number,
): Option<string | Fallback> {
  return {
    fallback,
    max,
    read(given) {
      const value = typeof given === 'number' ? String(given) : given;
      return typeof value === 'string' && value.length <= max
        ? { value }
        : { problem: `must be text of at most ${max} characters` };
    },
  };
}

/** True or false, and by default false. */
export const flagOption: Option<boolean> = {
  fallback: false,
  read: (given) => (typeof given === 'boolean' ? { value: given } : { problem: 'must be true or false' }),
};

export const MAX_BOARD_CHARACTERS = 8 * 1024 * 1024;

export const seedOption = textOption('', 200);
export const speedOption: Option<number> = { ...numberOption(1, 0.1, 10), live: true };
/** The text of a board, or null. */
export const boardOption = textOption(null, MAX_BOARD_CHARACTERS);

/** Marks an option that a game gains after its release, so that older recordings still play. */
export function added<Value>(option: Option<Value>): Option<Value> {
  return { ...option, added: true };
}

export type Skill = 'easy' | 'medium' | 'hard' | 'expert';

export const timeLimitOption = added(wholeOption(null, 1, 86_400));

/** The options that every game has. */
export interface CommonOptions {
  /** Any text of up to 200 characters. The same seed gives the same game. */
  seed?: string;
  /** Multiplies the pace, from 0.1 to 10. It can change during a game. */
  speed?: number;
  /** Seconds of game time, 1 to 86,400, after which the game ends. */
  timeLimit?: number | null;
}

/** `defineRules` adds these to every game. Name one in a game's own table to change it, or its place. */
export const commonOptions: OptionTable<CommonOptions> = {
  seed: seedOption,
  speed: speedOption,
  timeLimit: timeLimitOption,
};

/** Makes a game one for two, against `bots.rival` or a second person. */
export const rivalOption = added(keywordOption(null, ['bot', 'human']));
/** How well a bot plays. */
export const skillOption = added(keywordOption(null, ['easy', 'medium', 'hard', 'expert']));

/** For `resolve`: `skill` is null without a rival bot, and by default `medium` with one. */
export function rivalSkill({ rival, skill }: { rival: unknown; skill: Skill | null }): Skill | null {
  return rival === 'bot' ? (skill ?? 'medium') : null;
}

/** A goal, given as `NAME` or `NAME:N`. Its value always has the count, which is 1 by default. */
export function goalOption(names: readonly string[]): Option<string | null> {
  return {
    fallback: null,
    added: true,
    read(given) {
      const text = typeof given === 'string' ? given.trim().toLowerCase() : '';
      const [, name, count = '1'] = /^([a-z-]+)(?: *: *([1-9]\d{0,8}))?$/.exec(text) ?? [];
      return names.includes(name)
        ? { value: `${name}:${count}` }
        : { problem: `must be one of ${names.join(', ')}, with or without :N for a count from 1 up` };
    },
  };
}

export function defaultOf<Value>({ fallback }: Option<Value>, earlier: Values): Value {
  return typeof fallback === 'function' ? (fallback as (earlier: Values) => Value)(earlier) : fallback;
}

export function isRecord(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether it is JSON of at most so many levels. Copying or comparing deeper data could overflow the stack. */
export function isShallow(value: unknown, levels: number): boolean {
  return Object(value) === value
    ? levels > 0 && Object.values(value as object).every((part) => isShallow(part, levels - 1))
    : typeof value !== 'bigint';
}

/** The error for a bad option. The problem goes on from its name, as in "must be even". */
export function optionError(name: string, problem: string, given: unknown): GameError {
  return new GameError(
    name === 'board' ? 'bad-board' : 'bad-option',
    `${name} ${problem}, not ${quote(given)}`,
  );
}

/** Checks every option and fills in the defaults. `null` and `undefined` count as left out. */
export function readOptions<Options>(table: OptionTable<Options>, given: unknown): Required<Options> {
  if (!isRecord(given)) throw optionError('options', 'must be an object', given);
  for (const name of Object.keys(given)) {
    if (!Object.hasOwn(table, name) && given[name] !== undefined) {
      throw optionError('An option', `must be one of ${Object.keys(table).join(', ')}`, name);
    }
  }
  const values: Values = {};
  for (const [name, option] of Object.entries<Option>(table)) {
    const { value, problem } =
      given[name] == null ? { value: defaultOf(option, values) } : option.read(given[name]);
    if (problem) throw optionError(name, problem, given[name]);
    values[name] = value;
  }
  return values as Required<Options>;
}

/** The entries of `values` that pass a test, which also gets each one's declaration in `table`. */
export function pickOptions(
  table: object,
  values: object,
  test: (option: Option, value: unknown) => unknown,
): Values {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => test((table as OptionTable)[name], value)),
  );
}

/** The options as a recording holds them. */
export function recordedOptions(table: object, values: object): Values {
  return pickOptions(
    table,
    values,
    (option, value) =>
      value !== undefined &&
      !option.transient &&
      !(option.added && value === defaultOf(option, values as Values)),
  );
}
