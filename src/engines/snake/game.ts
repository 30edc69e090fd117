import type { GameRules } from '../game.js';
import { optionError } from '../options.js';
import { parseBoard } from './board-text.js';
import { Board } from './board.js';
import { readDirection, type Direction } from './direction.js';
import { SnakeEngine, type SnakeState } from './engine.js';
import { SNAKE_OPTIONS, type SnakeOptions } from './options.js';
import { RULES } from './rules.js';
import { findStarts } from './start.js';

export type { SnakeOptions, SnakeState };

function resolve(options: Required<SnakeOptions>): Required<SnakeOptions> {
  const rules = RULES[options.rules];
  const levels = rules.delaysMs.length;
  if (options.level > levels) {
    throw optionError('level', `must be at most ${levels} under ${options.rules} rules`, options.level);
  }
  const lines = parseBoard(options.board ?? '');
  if (!lines.length) return { ...options, board: null };
  const cols = lines[0].length;
  const rows = lines.length;
  // Only for its verdict: walls that leave no room to start are a bad board.
  findStarts(new Board(cols, rows, options.wrap, lines), rules);
  return { ...options, cols, rows, board: lines.join('/') };
}

export const snakeRules: GameRules<SnakeOptions, SnakeState, Direction, SnakeEngine> = {
  name: 'snake-game',
  options: SNAKE_OPTIONS,
  resolve,
  readAction: readDirection,
  createEngine: (options) => new SnakeEngine(options),
};
