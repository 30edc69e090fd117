import { MAX_COLS } from '../board.js';
import type { TetrisAction, TetrisEngine } from '../engine.js';
import { slide, type Piece } from '../pieces.js';
import { turn, TURNS } from '../rotation.js';
import { LOCK_RESETS } from '../rules.js';

const LAST_MOVES = ['slide', 'turn', 'last-kick'];

/** A place within reach, and the steps that lead above or into it. A `soft-drop` goes all the way down. */
export interface Route {
  landed: Piece;
  steps: TetrisAction[];
}

/** Every route of the falling piece by the game's own rules, shortest first. */
export function* routesOf({ field, piece: start, rules, delayMs }: TetrisEngine): Generator<Route, void> {
  const reached = new Map<number, [Piece, TetrisAction[]]>([[NaN, [start, []]]]);
  const land = (piece: Piece): Piece => {
    const rows = field.dropRows(piece);
    // A drop of no rows keeps a spin.
    return rows ? slide(piece, 0, rows) : piece;
  };
  // A map also visits what is added on the way, so it is the search's queue as well.
  for (const [piece, steps] of reached.values()) {
    const landed = land(piece);
    yield { landed, steps };
    if (steps.length === LOCK_RESETS - 1) continue;
    const explore = (step: TetrisAction, moved: Piece | null): void => {
      if (!moved || !field.fits(moved)) return;
      if (!delayMs) moved = land(moved);
      const { shape, x, y, lastMove } = moved;
      const key =
        ((y * 2 * MAX_COLS + x) * 4 + shape.turns) * 3 +
        (shape.type === 'T' ? LAST_MOVES.indexOf(lastMove) : 0);
      if (!reached.has(key)) reached.set(key, [moved, [...steps, step]]);
    };
    for (const step of ['rotate-cw', 'rotate-ccw'] as const)
      explore(step, turn(field, piece, TURNS[step], rules.kicks));
    explore('left', slide(piece, -1, 0));
    explore('right', slide(piece, 1, 0));
    explore('soft-drop', landed);
  }
}
