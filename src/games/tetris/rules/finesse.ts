import { Field } from './field.js';
import { PIECE_TYPES, slide, SPAWN_ROW, spawnPiece, type Piece, type PieceType } from './pieces.js';
import { turn } from './rotation.js';

/** The fewest presses for each place, by piece. */
export type FinesseTable = Record<string, number[]>;

/** A cache, by the field's width and whether turns kick. */
const tables: Record<number, FinesseTable> = {};

/** Numbers a piece's column and orientation. Orientations that look alike, as the upright ones of an S do, count as one. */
function placeOf({ shape: { type, turns, left }, x }: Piece): number {
  const looks = type === 'O' ? 1 : type === 'I' || type === 'S' || type === 'Z' ? 2 : 4;
  return 4 * (x + left) + (turns % looks);
}

/** A breadth-first search in open air, where one press is a turn, a step, or a direction held to the wall. */
function searchPresses(type: PieceType, cols: number, kicks: boolean): number[] {
  const air = new Field(cols, 4);
  const fewest: number[] = [];
  const seen = new Set<number>();
  const queue: [Piece | null, number][] = [[spawnPiece(type, cols), 0]];
  for (const [piece, presses] of queue) {
    if (!piece || !air.fits(piece)) continue;
    const { shape, x } = piece;
    if (seen.has(4 * x + shape.turns)) continue;
    seen.add(4 * x + shape.turns);
    fewest[placeOf(piece)] ??= presses;
    for (const moved of [
      ...[-1, 1, 0 - x - shape.left, cols - 1 - x - shape.right].map((dx) => slide(piece, dx, 0)),
      // The classic keys turn one way only.
      ...(kicks ? [1, 2, 3] : [1]).map((quarters) => turn(air, piece, quarters, kicks)),
    ])
      queue.push([moved, presses + 1]);
  }
  return fewest;
}

/** The table is built before the game, for all pieces, so that no lock has to wait for a search. */
export function finesseTable(cols: number, kicks: boolean): FinesseTable {
  return (tables[2 * cols + Number(kicks)] ??= Object.fromEntries(
    PIECE_TYPES.map((type) => [type, searchPresses(type, cols, kicks)]),
  ));
}

/** How many of the shift and turn presses that took a piece to its place were needless. Ask before it locks. */
export function finesseFaults(field: Field, piece: Piece, presses: number, table: FinesseTable): number {
  if (presses <= 0) return 0;
  const faults = presses - table[piece.shape.type][placeOf(piece)];
  if (faults <= 0) return 0;
  // A piece that could not have dropped straight there is exempt.
  const highestRow = Math.max(SPAWN_ROW, field.topRow - piece.shape.boxSize);
  for (let y = piece.y - 1; y >= highestRow; y--) if (!field.fits(piece, 0, y - piece.y)) return 0;
  return faults;
}
