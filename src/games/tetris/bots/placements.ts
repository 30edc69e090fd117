import type { Cell } from '../../../core/cell.js';
import type { Match } from '../../../core/match.js';
import { optionError } from '../../../core/options.js';
import { spellAction } from '../../../core/players.js';
import type { TetrisEngine, TetrisSides } from '../rules/engine.js';
import type { LockDelay } from '../rules/lock-delay.js';
import type { TetrisOptions } from '../rules/options.js';
import { cellsOf, lowestRowOf, slide, type Piece } from '../rules/pieces.js';
import { turn, TURNS, type Spin } from '../rules/rotation.js';
import type { SideAction, TetrisAction, TetrisState } from '../rules/state.js';

/** A place where a piece can lock. */
export interface Placement {
  cells: Cell[];
  spin: Spin;
  /** Given to `input` in order, with no time between them, they lock the piece there. */
  actions: TetrisAction[];
}

/** A position that the piece can reach, and the last step of a shortest way there. */
interface Reached {
  piece: Piece;
  lockDelay: LockDelay;
  step?: { from: Reached; action: SideAction };
}

const MOVES = ['left', 'right', 'rotate-cw', 'rotate-ccw', 'rotate-180', 'soft-drop'] as const;

function land({ field }: TetrisEngine, piece: Piece): Piece {
  const rows = field.dropRows(piece);
  // A drop of no rows keeps a spin.
  return rows ? slide(piece, 0, rows) : piece;
}

function movePiece(
  { field, rules }: TetrisEngine,
  piece: Piece,
  action: (typeof MOVES)[number],
): Piece | null {
  if (action === 'left' || action === 'right' || action === 'soft-drop') {
    const moved = action === 'soft-drop' ? slide(piece, 0, 1) : slide(piece, action === 'left' ? -1 : 1, 0);
    return field.fits(moved) ? moved : null;
  }
  return rules.kicks || action !== 'rotate-180' ? turn(field, piece, TURNS[action], rules.kicks) : null;
}

function actionsTo(reached: Reached): SideAction[] {
  const actions: SideAction[] = [];
  for (let { step } = reached; step; step = step.from.step) actions.push(step.action);
  return actions.reverse();
}

/** Tells positions apart. A box may overhang a wall, so x takes a few more values than the widest field has. */
function keyOf(side: TetrisEngine, piece: Piece): number {
  const spin = ['none', 'mini', 'full'].indexOf(side.spinOf(piece));
  return ((piece.y * 64 + piece.x) * 4 + piece.shape.turns) * 3 + spin;
}

/** A breadth-first search over the falling piece's moves. It gives where the piece lands from each position. */
function* landings(side: TetrisEngine): Generator<{ landed: Piece; from: Reached; locksByItself: boolean }> {
  const hasLockDelay = side.rules.lockDelay;
  const queue: Reached[] = [{ piece: side.piece, lockDelay: side.lockDelay }];
  // A position is searched again if a longer way gets there with more resets left, since it may lead further.
  const resetsAt = new Map([[keyOf(side, side.piece), side.lockDelay.resetsLeft]]);
  const landedAt = new Set<number>();
  for (const from of queue) {
    const locksByItself = hasLockDelay && from.lockDelay.isSpent;
    const landed = land(side, from.piece);
    const landingKey = keyOf(side, landed);
    if (!landedAt.has(landingKey)) yield { landed, from, locksByItself };
    landedAt.add(landingKey);
    if (locksByItself) continue;
    for (const action of MOVES) {
      const moved = movePiece(side, from.piece, action);
      if (!moved) continue;
      const piece = side.fallMs ? moved : land(side, moved);
      const lockDelay = from.lockDelay.clone();
      if (hasLockDelay && action !== 'soft-drop') lockDelay.spendReset();
      lockDelay.restart(lowestRowOf(piece), !side.field.fits(piece, 0, 1), 0);
      const key = keyOf(side, piece);
      if (lockDelay.resetsLeft <= (resetsAt.get(key) ?? -Infinity)) continue;
      resetsAt.set(key, lockDelay.resetsLeft);
      queue.push({ piece, lockDelay, step: { from, action } });
    }
  }
}

/**
 * Every place where a player's falling piece can lock, spins and hold included. Each comes once, with a shortest
 * way there. There are none while the match is paused or over.
 */
export function placements(match: Match<TetrisOptions, TetrisState, TetrisAction>, player = 1): Placement[] {
  if (match?.game?.name !== 'tetris-game') throw optionError('match', 'must be a Match of tetris', match);
  const side = (match.liveState as TetrisSides).sides[player - 1];
  if (!side) throw optionError('player', 'must be 1, or 2 in a game for two', player);
  if (match.status === 'paused' || match.status === 'over') return [];

  const drop = match.timeMs < side.hardDropFromMs ? 'force-drop' : 'hard-drop';
  const found = new Map<string, Placement>();
  const addPlaces = (start: TetrisEngine, before: SideAction[]): void => {
    if (start.ending) return;
    for (const { landed, from, locksByItself } of landings(start)) {
      const cells = cellsOf(landed);
      const spin = start.spinOf(landed);
      const key = `${spin} ${cells.map(({ x, y }) => `${x},${y}`).join(' ')}`;
      if (found.has(key)) continue;
      const actions = [...before, ...actionsTo(from), ...(locksByItself ? [] : [drop])];
      found.set(key, {
        cells,
        spin,
        actions: actions.map((action) => spellAction(player, action) as TetrisAction),
      });
    }
  };
  addPlaces(side, []);
  const afterHold = side.clone();
  if (afterHold.tap('hold', match.timeMs)) addPlaces(afterHold, ['hold']);
  return [...found.values()];
}
