import type { TetrisEngine } from '../engine.js';
import { PIECE_TYPES } from '../pieces.js';
import type { Freedom } from './places.js';
import type { Position, Weights } from './rating.js';
import type { Ability } from './skills.js';
import type { Stack } from './stack.js';
import { ATTACKING, STEADY } from './weights.js';

/** All that a bot knows when a piece appears, and what it then plays for. */
export interface Situation extends Position, Freedom {
  /** The field's row that is the stack's lowest. Of a very tall stack, a bot thinks only about the top. */
  floorRow: number;
  /** The pieces to place, soonest first. */
  queue: number[];
  /** Until the game ends by its count of pieces or its clock, or `Infinity`. */
  piecesLeft: number;
  incoming: number;
  weights: Weights;
}

/** With a piece on top and its kicks, this many rows still fit the 30 bits that JavaScript engines are quick at. */
const MAX_HEADROOM = 24;
const MAX_HEIGHT = 21;
/** Building for T-spins takes this many columns, and as many free rows. */
const ROOM_TO_BUILD = 8;

/** Reads what a player sees of a side, and nothing more. */
export function situationOf(
  side: TetrisEngine,
  { pieceMs, previews, builds }: Ability,
  nowMs: number,
  grounded: boolean,
): Situation {
  const { field, rules, options, tally, incoming } = side;
  const floorRow = Math.min(field.rows, field.topRow + MAX_HEIGHT) - 1;
  const stack: Stack = [];
  for (let x = 0; x < field.cols; x++) {
    let column = 0;
    for (let y = field.topRow; y <= floorRow; y++) column = (column << 1) | +field.isFilled(x, y);
    stack.push(column);
  }

  const queue = [side.hold ?? [], side.piece.shape.type, side.next.slice(0, previews)]
    .flat()
    .map((type) => PIECE_TYPES.indexOf(type));
  // An empty hold is as good as one with the falling piece in it: either way, the first two are the choice.
  const spare = rules.hold && queue.length > 1 ? queue.shift()! : -1;
  const endMs = Math.min(side.limitMs ?? Infinity, 1000 * (options.timeLimit ?? Infinity));
  const piecesLeft = Math.min(
    (options.pieces ?? Infinity) - side.pieces,
    Math.floor((endMs - nowMs) / pieceMs),
  );
  queue.splice(piecesLeft);

  const hasRoom = Math.min(field.cols, field.topRow - incoming) >= ROOM_TO_BUILD;
  return {
    stack,
    spare,
    backToBack: tally.backToBack,
    combo: tally.combo,
    headroom: Math.min(floorRow + 1, MAX_HEADROOM),
    kicks: rules.kicks,
    grounded,
    floorRow,
    queue,
    piecesLeft,
    incoming,
    weights: builds && hasRoom && rules.kicks && side.goal?.name !== 'garbage' ? ATTACKING : STEADY,
  };
}
