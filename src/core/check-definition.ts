// Finds the mistakes in a game's definition that show without playing it.
import { GameError, quote, rulesError } from './errors.js';
import { isRecord, type Option, type Values } from './options.js';
import { splitAction } from './players.js';

const REQUIRED_FUNCTIONS = ['init', 'input', 'score', 'ending'];
const OPTIONAL_FUNCTIONS = [
  'dueMs',
  'tick',
  'press',
  'release',
  'ignores',
  'pause',
  'optionsChanged',
  'level',
  'goal',
  'steps',
  'copy',
  'view',
  'readAction',
  'resolve',
  'players',
];
const MEMBERS = [
  'name',
  'actions',
  'options',
  'bots',
  'online',
  ...REQUIRED_FUNCTIONS,
  ...OPTIONAL_FUNCTIONS,
];
const ONLINE_TYPES: Values = { version: 'number', options: 'object', opening: 'function', swap: 'function' };

const TAG_NAME = /^[a-z][a-z\d]*(-[a-z\d]+)+$/;
const OPTION_NAME = /^[a-z][a-zA-Z\d]*$/;

function findMemberMistake(rules: Values): string | undefined {
  for (const name of Object.keys(rules)) {
    if (!MEMBERS.includes(name)) return `${quote(name)} is unknown. Use only ${MEMBERS.join(', ')}`;
  }
  for (const name of REQUIRED_FUNCTIONS) {
    if (rules[name] === undefined) return `the function ${name} is missing. Add it`;
  }
  for (const name of [...REQUIRED_FUNCTIONS, ...OPTIONAL_FUNCTIONS]) {
    if (rules[name] !== undefined && typeof rules[name] !== 'function') {
      return `${name} must be a function, not ${quote(rules[name])}`;
    }
  }
  if (rules.tick && !rules.dueMs) return 'tick needs dueMs. Add it, and return the time of the next tick';
  if (rules.dueMs && !rules.tick) return 'dueMs needs tick. Add it, or remove dueMs';
}

function findActionMistake({ actions, readAction }: Values): string | undefined {
  if (!Array.isArray(actions) || (!actions.length && !readAction)) {
    return 'actions must list what a player can do, as in ["left", "right"]';
  }
  for (const [index, action] of (actions as unknown[]).entries()) {
    if (typeof action !== 'string' || !/^\S+$/.test(action)) {
      return `an action must be text without spaces, not ${quote(action)}`;
    }
    if (splitAction(action).player !== 1) {
      return `the action ${quote(action)} names a player. List it without, and read player in input`;
    }
    if (actions.indexOf(action) < index) return `the action ${quote(action)} is listed twice`;
  }
}

function findOptionMistake({ options = {} }: Values): string | undefined {
  if (!isRecord(options)) return `options must be an object, not ${quote(options)}`;
  for (const [name, given] of Object.entries(options)) {
    if (name === 'autoplay') return 'the option name "autoplay" is taken. Use bots.autoplay';
    if (!OPTION_NAME.test(name)) return `the option name ${quote(name)} must be in camelCase`;
    const option = given as Option | undefined;
    if (typeof option?.read !== 'function' || option.fallback === undefined) {
      return `the option ${name} must be declared, as in wholeOption(8, 4, 20), not be ${quote(given)}`;
    }
    if (option.fallback === null || typeof option.fallback === 'function') continue;
    const { problem } = option.read(option.fallback);
    if (problem) return `the default of ${name} ${problem}, not ${quote(option.fallback)}`;
  }
}

function findBotMistake({ bots = {} }: Values): string | undefined {
  if (!isRecord(bots)) return 'bots must be an object, as in { autoplay: (state) => "left" }';
  for (const [name, bot] of Object.entries(bots)) {
    if (name !== 'autoplay' && name !== 'rival') return `bots has ${quote(name)}. Use autoplay or rival`;
    if (typeof (isRecord(bot) ? bot.create : bot) !== 'function') {
      return `bots.${name} must be a function that returns an action, not ${quote(bot)}`;
    }
  }
}

function findOnlineMistake({ online = {} }: Values): string | undefined {
  if (!isRecord(online)) return `online must be an object, not ${quote(online)}`;
  for (const [name, value] of Object.entries(online)) {
    if (!Object.hasOwn(ONLINE_TYPES, name))
      return `online has ${quote(name)}. Use only ${Object.keys(ONLINE_TYPES).join(', ')}`;
    if (typeof value !== ONLINE_TYPES[name])
      return `online.${name} must be of type ${ONLINE_TYPES[name]}, not ${quote(value)}`;
  }
}

export function checkDefinition(rules: unknown): void {
  if (!isRecord(rules)) throw new GameError('bad-rules', `defineRules takes an object, not ${quote(rules)}`);
  const { name } = rules;
  if (typeof name !== 'string' || !TAG_NAME.test(name)) {
    throw new GameError(
      'bad-rules',
      `A game's name must be a tag name, in lower case and with a hyphen, such as "catch-game", not ${quote(name)}`,
    );
  }
  const mistake =
    findMemberMistake(rules) ??
    findActionMistake(rules) ??
    findOptionMistake(rules) ??
    findBotMistake(rules) ??
    findOnlineMistake(rules);
  if (mistake) throw rulesError(name, mistake);
}
