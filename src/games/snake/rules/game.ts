import { boardError, defineRules, optionError, rivalSkill, type Context, type Game } from '../../../core.js';
import { snakeBots } from '../bots/bots.js';
import { parseBoard } from './board-text.js';
import { Board } from './board.js';
import type { SnakeAction } from './direction.js';
import { SnakeEngine, type SnakeEvent, type SnakeState } from './engine.js';
import { MODES } from './modes.js';
import { SNAKE_OPTIONS, type SnakeOptions } from './options.js';
import { RULES } from './rule-sets.js';
import { findStarts } from './start.js';

export type { SnakeAction, SnakeEvent, SnakeOptions, SnakeState };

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
  // This throws if the walls leave no room to start.
  findStarts(board, rules, !!options.rival);
  return { ...settled, cols, rows, board: lines.join('/') };
}

/** Snake, to hand to `Match` or `verify`. */
export const snake: Game<SnakeOptions, SnakeState, SnakeAction, SnakeEngine, SnakeEvent> = defineRules({
  name: 'snake-game',
  actions: ['up', 'down', 'left', 'right'],
  options: SNAKE_OPTIONS,
  resolve,
  init: ({ options, random }: Context<Required<SnakeOptions>, SnakeEvent>) =>
    new SnakeEngine(options, random),
  ignores: (engine, arrow, player) => engine.sides[player - 1].startsBackward(arrow),
  input: (engine, arrow, { player, timeMs }) => engine.steer(player, arrow, timeMs),
  dueMs: (engine) => engine.dueMs,
  tick: (engine, context) => engine.tick(context),
  pause: (engine) => engine.dropTurns(),
  optionsChanged: (engine, { options, timeMs }) => engine.changeOptions(options, timeMs),
  score: (engine, player) => engine.sides[player - 1].score,
  level: (engine) => engine.level,
  goal: (engine) => engine.goal,
  ending: (engine) => engine.ending,
  copy: (engine) => engine.clone(),
  view: (engine) => engine.snapshot(),
  bots: snakeBots,
  online: {
    // The snakes wait for both players' first arrows, so an idle player could otherwise stall the game.
    opening: (engine, player) => engine.sides[player - 1].facing,
    swap: (engine) => engine.swapped(),
  },
});
