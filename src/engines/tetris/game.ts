import type { Game } from '../game.js';
import { TetrisAutopilot } from './autopilot.js';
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

/** Tetris, to hand to `Match` or `verify`. */
export const tetris: Game<TetrisOptions, TetrisState, TetrisAction> = {
  name: 'tetris-game',
  options: TETRIS_OPTIONS,
  resolve: resolveOptions,
  readAction: (given) => ACTIONS.find((action) => action === given) ?? null,
  createEngine: (options) => new TetrisEngine(options),
  createAutopilot: (engine) => new TetrisAutopilot(engine as TetrisEngine),
};
