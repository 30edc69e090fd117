import type { GameRules } from '../../../core/game.js';
import { TetrisDuel } from './duel.js';
import { TetrisEngine, type TetrisSides } from './engine.js';
import { resolveOptions, TETRIS_OPTIONS, type TetrisOptions } from './options.js';
import { SIDE_ACTIONS, type TetrisAction, type TetrisState } from './state.js';

export type { TetrisAction, TetrisOptions, TetrisSides, TetrisState };

const ACTIONS = SIDE_ACTIONS.flatMap((action): TetrisAction[] => [action, `2:${action}`]);

export const tetrisRules: GameRules<TetrisOptions, TetrisState, TetrisAction, TetrisSides> = {
  name: 'tetris-game',
  options: TETRIS_OPTIONS,
  resolve: resolveOptions,
  readAction: (given) => ACTIONS.find((action) => action === given) ?? null,
  createEngine: (options) => (options.rival ? new TetrisDuel(options) : new TetrisEngine(options)),
};
