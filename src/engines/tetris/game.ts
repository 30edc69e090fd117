import type { GameRules } from '../game.js';
import { TetrisEngine, type TetrisAction, type TetrisState } from './engine.js';
import { resolveOptions, TETRIS_OPTIONS, type TetrisOptions } from './options.js';

export type { TetrisAction, TetrisOptions, TetrisState };

const ACTIONS: readonly TetrisAction[] = [
  'left',
  'right',
  'rotate-cw',
  'rotate-ccw',
  'rotate-180',
  'soft-drop',
  'hard-drop',
  'hold',
];

export const tetrisRules: GameRules<TetrisOptions, TetrisState, TetrisAction, TetrisEngine> = {
  name: 'tetris-game',
  options: TETRIS_OPTIONS,
  resolve: resolveOptions,
  readAction: (given) => ACTIONS.find((action) => action === given) ?? null,
  createEngine: (options) => new TetrisEngine(options),
};
