// What the author of a game needs. It has no DOM, and none of the built-in games.
export type { Bot, BotContext, BotDefinition, Bots, BotView } from './core/bots.js';
export type { Cell } from './core/cell.js';
export { shallowCopy } from './core/copy.js';
export { boardError, GameError, quote, type GameErrorCode } from './core/errors.js';
export type { Game, GameName, Status } from './core/game.js';
export { Match } from './core/match.js';
export {
  added,
  boardOption,
  commonOptions,
  flagOption,
  goalOption,
  keywordOption,
  numberOption,
  optionError,
  rivalOption,
  rivalSkill,
  skillOption,
  textOption,
  wholeOption,
} from './core/options.js';
export type { CommonOptions, Option, OptionTable, Skill } from './core/options.js';
export { spellAction, type ForEitherPlayer } from './core/players.js';
export { Random } from './core/random.js';
export { formatRecording, parseRecording } from './core/read-recording.js';
export type { RecordedInput, Recording } from './core/recording.js';
export { defineRules, type Rules } from './core/rules.js';
export type { Context, Ending, Goal, InputContext, Result, RulesEvent } from './core/state-rules.js';
export { verify, type VerifyOptions, type VerifyResult } from './core/verify.js';
