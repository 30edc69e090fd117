import { boardError } from '../../../core/errors.js';
import type { GameRules } from '../../../core/game.js';
import { optionError, rivalSkill } from '../../../core/options.js';
import { parseBoard } from './board-text.js';
import { Board } from './board.js';
import { readAction, type SnakeAction } from './direction.js';
import { SnakeEngine, type SnakeState } from './engine.js';
import { MODES } from './modes.js';
import { SNAKE_OPTIONS, type SnakeOptions } from './options.js';
import { RULES } from './rule-sets.js';
import { findStarts } from './start.js';

export type { SnakeAction, SnakeOptions, SnakeState };

function resolve(options: Required<SnakeOptions>): Required<SnakeOptions> {
  const rules = RULES[options.rules];
  const levels = rules.delaysMs.length;
  if (options.level > levels) {
    throw optionError('level', `must be at most ${levels} under ${options.rules} rules`, options.level);
  }
  const { harmless } = MODES[options.mode];
  const settled = { ...options, wrap: harmless ?? options.wrap, skill: rivalSkill(options), board: null };
  const lines = parseBoard(options.board ?? '');
  if (!lines.length) return settled;
  const cols = lines[0].length;
  const rows = lines.length;
  const board = new Board(cols, rows, settled.wrap, lines);
  if (harmless && board.walls.length) {
    throw boardError('has walls, but a peaceful snake cannot crash');
  }
  // Only for its verdict: walls that leave no room to start are a bad board.
  findStarts(board, rules, !!options.rival);
  return { ...settled, cols, rows, board: lines.join('/') };
}

export const snakeRules: GameRules<SnakeOptions, SnakeState, SnakeAction, SnakeEngine> = {
  name: 'snake-game',
  options: SNAKE_OPTIONS,
  resolve,
  readAction,
  createEngine: (options) => new SnakeEngine(options),
};
