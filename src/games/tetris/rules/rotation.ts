import type { Field } from './field.js';
import { SHAPES, type Piece } from './pieces.js';

export type Spin = 'none' | 'mini' | 'full';

/** Quarter turns clockwise. */
export const TURNS = { 'rotate-cw': 1, 'rotate-180': 2, 'rotate-ccw': 3 } as const;

/** For each orientation that a turn starts from, the offsets to try. As in published tables, +y is up. */
type KickTable = readonly (readonly (readonly [right: number, up: number])[])[];

// The Super Rotation System's clockwise kicks. Turning back tries the same offsets, negated.
// prettier-ignore
const KICKS: KickTable = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
// prettier-ignore
const I_KICKS: KickTable = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];
// SRS has no half turn. These are TETR.IO's kicks. I never gets past the second, which leaves it in place.
// prettier-ignore
const HALF_TURN_KICKS: KickTable = [
  [[0, 0], [0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  [[0, 0], [1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  [[0, 0], [0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
  [[0, 0], [-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
];

/** The piece after so many quarter turns clockwise, at the first offset that fits, or null if none does. */
export function turn(field: Field, piece: Piece, quarters: number, mayKick: boolean): Piece | null {
  const { type, turns } = piece.shape;
  const shape = SHAPES[type][(turns + quarters) % 4];
  const half = quarters === 2;
  const back = quarters === 3;
  const kicks = (half ? HALF_TURN_KICKS : type === 'I' ? I_KICKS : KICKS)[back ? shape.turns : turns];
  const tries = mayKick ? kicks.length : 1;
  for (let i = 0; i < tries; i++) {
    const kick = kicks[i];
    // Multiplying by -1 instead would give -0, after which JavaScript engines keep every position as a float.
    const x = back ? piece.x - kick[0] : piece.x + kick[0];
    const y = back ? piece.y + kick[1] : piece.y - kick[1];
    const turned: Piece = { shape, x, y, lastMove: i === 4 && !half ? 'last-kick' : 'turn' };
    if (field.fits(turned)) return turned;
  }
  return null;
}

/** The three-corner rule, for a piece that is about to lock. */
export function judgeSpin(field: Field, { shape, x, y, lastMove }: Piece): Spin {
  if (shape.type !== 'T' || lastMove === 'slide') return 'none';
  // Clockwise from the top left, so the two beside the stem are `turns` and the one after it.
  const corners = [
    field.isFilled(x, y),
    field.isFilled(x + 2, y),
    field.isFilled(x + 2, y + 2),
    field.isFilled(x, y + 2),
  ];
  if (corners.filter(Boolean).length < 3) return 'none';
  return lastMove === 'last-kick' || (corners[shape.turns] && corners[(shape.turns + 1) % 4])
    ? 'full'
    : 'mini';
}
