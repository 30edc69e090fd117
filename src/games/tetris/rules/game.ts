import type { Game } from '../../../core/game.js';
import { defineRules } from '../../../core/rules.js';
import type { Context } from '../../../core/state-rules.js';
import { tetrisBots } from '../bots/bots.js';
import { expandFumen } from '../formats/fumen-board.js';
import { TetrisDuel } from './duel.js';
import { TetrisEngine, type TetrisSides } from './engine.js';
import { resolveOptions, TETRIS_OPTIONS, type TetrisOptions } from './options.js';
import {
  SIDE_ACTIONS,
  type PlayerAction,
  type TetrisAction,
  type TetrisEvent,
  type TetrisState,
} from './state.js';

export type { TetrisAction, TetrisEvent, TetrisOptions, TetrisSides, TetrisState };

type TetrisContext = Context<Required<TetrisOptions>, TetrisEvent>;

const ACTIONS: PlayerAction[] = [...SIDE_ACTIONS, 'force-drop'];

function emitLocks({ sides }: TetrisSides, { emit }: TetrisContext): void {
  for (let index = 0; index < sides.length; index++) {
    const side = sides[index];
    if (!side.newLocks) continue;
    for (const lock of side.newLocks) emit({ type: 'lock', player: side.player, lock });
    side.newLocks = null;
  }
}

function finishInput(game: TetrisSides, context: TetrisContext): void {
  game.exchange?.(context.timeMs);
  emitLocks(game, context);
}

/** Tetris, to hand to `Match` or `verify`. */
export const tetris: Game<TetrisOptions, TetrisState, TetrisAction, TetrisSides, TetrisEvent> = defineRules({
  name: 'tetris-game',
  actions: SIDE_ACTIONS as readonly PlayerAction[],
  readAction: (given) => ACTIONS.find((action) => action === given) ?? null,
  options: TETRIS_OPTIONS,
  // A recording holds plain rows, never a fumen.
  resolve: (options, recorded) => resolveOptions(recorded ? options : expandFumen(options)),
  init: ({ options }: TetrisContext): TetrisSides =>
    options.rival ? new TetrisDuel(options) : new TetrisEngine(options),
  input(game, action, context) {
    const accepted = game.sides[context.player - 1].tap(action, context.timeMs);
    finishInput(game, context);
    return accepted;
  },
  press(game, action, context) {
    const accepted = game.sides[context.player - 1].press(action, context.timeMs);
    finishInput(game, context);
    return accepted;
  },
  release: (game, action, { player, timeMs }) => game.sides[player - 1].release(action, timeMs),
  dueMs: (game) => game.dueMs,
  tick(game, context) {
    game.tick(context.timeMs);
    emitLocks(game, context);
  },
  pause(game, { timeMs }) {
    for (const side of game.sides) side.releaseAll(timeMs);
  },
  optionsChanged(game, { options, timeMs }) {
    for (const side of game.sides) side.changeOptions(options, timeMs);
  },
  score: (game, player) => game.sides[player - 1].score,
  level: (game) => game.sides[0].level,
  goal: (game) => game.sides[0].goal,
  steps: (game) => game.sides[0].pieces,
  ending: (game) => game.ending,
  copy: (game) => game.clone(),
  view: (game) => game.snapshot(),
  bots: tetrisBots,
  online: {
    // An attack is then known before it lands, so a rollback seldom changes a player's own field.
    options: { garbageDelay: 500 },
    swap: (game) => game.swapped!(),
  },
});
