import type { TetrisEngine } from '../rules/engine.js';
import { PIECE_TYPES } from '../rules/pieces.js';
import type { Freedom } from './places.js';
import { T, type Position, type Weights } from './rating.js';
import type { Ability } from './skills.js';
import type { Stack } from './stack.js';
import { ATTACKING, STEADY } from './weights.js';

/** All that a bot knows when a piece appears, and what it then plays for. */
export interface Situation extends Position, Freedom {
  /** The field's row that is the stack's lowest. Of a very tall stack, a bot thinks only about the top. */
  floorRow: number;
  /** The pieces to place, soonest first. */
  queue: number[];
  /** For each of them, how many pieces later the next T comes, or is expected. */
  tWaits: number[];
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
const BAG = 7;

/**
 * How long after each piece in view the next T comes. Past the last, it counts the bag as a player can.
 * @param seen - How many pieces have left the bag, the last of these included.
 */
export function tWaitsOf(inView: number[], seen: number): number[] {
  const drawn = seen % BAG;
  const tIsOut = inView.lastIndexOf(T) >= Math.max(0, inView.length - drawn);
  const beyond = tIsOut ? BAG - drawn + (BAG + 1) / 2 : (BAG - drawn + 1) / 2;
  return inView.map((_, i) => {
    const next = inView.indexOf(T, i + 1);
    return (next < 0 ? inView.length - 1 + beyond : next) - i;
  });
}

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

  const queue = [side.hold ?? [], side.piece.shape.type, side.next]
    .flat()
    .map((type) => PIECE_TYPES.indexOf(type));
  const seen = side.pieces + queue.length;
  // An empty hold is as good as one with the falling piece in it: either way, the first two are the choice.
  const spare = rules.hold && (previews || side.hold) ? queue.shift()! : -1;
  const tWaits = tWaitsOf(queue, seen);
  const endMs = Math.min(side.limitMs ?? Infinity, 1000 * (options.timeLimit ?? Infinity));
  const piecesLeft = Math.min(
    (options.pieces ?? Infinity) - side.pieces,
    Math.floor((endMs - nowMs) / pieceMs),
  );
  queue.splice(Math.min(piecesLeft, previews + 1));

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
    tWaits,
    piecesLeft,
    incoming,
    weights: builds && hasRoom && rules.kicks && side.goal?.name !== 'garbage' ? ATTACKING : STEADY,
  };
}
