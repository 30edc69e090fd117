// The rules and time limits of a tournament, from its arguments.
import { Match } from '../../core/match.js';
import { numberOption, wholeOption, type Values } from '../../core/options.js';
import { snake } from '../../games/snake/index.js';
import { tetris } from '../../games/tetris/index.js';
import { InputError, type Arguments } from '../command.js';
import { readGameOptions } from '../game-options.js';
import type { Entrant, Settings } from './types.js';

export const DEFAULTS = { timeoutMs: 2000, thinkMs: 50, piecesASecond: 3 };
const MAX_WAIT_MS = 600_000;

/** Two careful bots could play for ever. */
const TIME_LIMIT_SECONDS = 600;
/** Battlesnake's usual board. */
const SNAKE_BOARD = { cols: 11, rows: 11 };
/** A sprint stays at level 1, since few bots model gravity. This one is too long to be finished often. */
const TETRIS_MODE = { mode: 'sprint', goal: 'lines:1000' };

function snakeOptions(given: Values, entrants: Entrant[]): Values {
  const options = { rules: 'modern', timeLimit: TIME_LIMIT_SECONDS, ...SNAKE_BOARD, ...given };
  const { mode } = new Match(snake, { ...(options as object), rival: 'human' }).options;
  if (['portal', 'peaceful'].includes(mode) && entrants.some(({ kind }) => kind === 'url')) {
    throw new InputError(`The Battlesnake API cannot describe the mode ${mode}`);
  }
  return options;
}

function tetrisOptions(given: Values, entrants: Entrant[]): Values {
  const hasOwnMode = ['mode', 'goal', 'level'].some((name) => name in given);
  const options = {
    rules: 'modern',
    timeLimit: TIME_LIMIT_SECONDS,
    ...(!hasOwnMode && TETRIS_MODE),
    ...given,
  };
  const { rules, cols, rows, noHold } = new Match(tetris, { ...(options as object), rival: 'human' }).options;
  const isGuideline = rules === 'modern' && cols === 10 && rows === 20 && !noHold;
  if (!isGuideline && entrants.some(({ kind }) => kind === 'command')) {
    throw new InputError('The Tetris Bot Protocol needs the modern rules, with hold, on a field of 10 by 20');
  }
  return options;
}

export function readSettings(args: Arguments, game: Settings['game'], entrants: Entrant[]): Settings {
  const isSnake = game === 'snake-game';
  const given = readGameOptions(args, isSnake ? snake.options : tetris.options);
  const taken = ['seed', 'rival', 'skill'].find((name) => name in given);
  if (taken) throw new InputError(`The tournament sets the option ${taken} itself. See --help`);
  return {
    game,
    options: isSnake ? snakeOptions(given, entrants) : tetrisOptions(given, entrants),
    timeoutMs: args.read('timeout', wholeOption<number>(DEFAULTS.timeoutMs, 1, MAX_WAIT_MS)),
    thinkMs: args.read('think', wholeOption<number>(DEFAULTS.thinkMs, 0, MAX_WAIT_MS)),
    pieceMs: Math.round(1000 / args.read('pps', numberOption<number>(DEFAULTS.piecesASecond, 0.1, 20))),
    verbose: args.has('verbose'),
  };
}
