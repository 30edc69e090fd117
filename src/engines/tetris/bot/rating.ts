import { MAX_COLS } from '../board.js';
import { clearRows, countBits, fullRowsOf, heightOf, type Stack } from './stack.js';

/** What each feature of a stack, or of the way to it, is worth. */
export interface Weights {
  /** Each row of the mean height, and of the greatest. */
  height: number;
  peak: number;
  /** The square of how far the stack, with the rows that wait to rise, reaches into the top of the field. */
  danger: number;
  /** Each covered cell that is shut in, and each row with one. */
  holes: number;
  holeRows: number;
  /** Each covered cell that is open to a side. */
  overhangs: number;
  /** Each block above a column's highest gap. */
  cover: number;
  /** Each change from filled to empty along a row, other than the outline's. */
  transitions: number;
  /** Each step between two columns, leaving out the well, and its square. */
  bumps: number;
  cliffs: number;
  /** How unevenly the outline falls on a chessboard's colours, which only a T or a clear changes. */
  parity: number;
  /** Each row, up to four, that an I would clear in the lowest column. */
  wellRows: number;
  /** That column is at a wall, or has room for a T-slot on both sides. */
  wellAtWall: number;
  wellInside: number;
  /** The columns beside it are level, so one overhang makes a T-slot. */
  notch: number;
  /** An unfinished slot for a T-spin double, each row that a T would clear in any such slot, and a finished one. */
  slot: number;
  slotRow: number;
  readySlot: number;
  /** Likewise for a triple. */
  tripleSlot: number;
  readyTriple: number;
  /** The next difficult clear would be back-to-back. */
  chain: number;
  /** The piece in hold. */
  spareT: number;
  spareI: number;
  /** Each row sent. */
  attack: number;
  /** A clear that is not difficult. */
  burn: number;
  /** Each row cleared by a T-spin, and a mini T-spin. */
  spinRow: number;
  mini: number;
  /** Each clear of a combo that is still running. */
  combo: number;
  /** A T that made no T-spin. */
  wastedT: number;
}

/** A stack is in danger this many rows below the top. */
const DANGER_ROWS = 10;
const MAX_COVER = 6;

/** The columns' heights from index `WALL` on, between walls. It is shared, since rating allocates nothing. */
const heights = /* @__PURE__ */ new Int32Array(MAX_COLS + 4);
const WALL = 2;
const WALL_HEIGHT = 30;

/**
 * How promising a stack is. One with a finished T-slot is rated as it will be after the spin.
 * @param headroom - Rows to the top of the field, less those that wait to rise.
 */
export function rateStack(stack: Stack, weights: Weights, headroom: number): number {
  const cols = stack.length;
  let underAll = -1;
  let outline = 0;
  let total = 0;
  let parity = 0;
  heights[0] = heights[1] = heights[cols + WALL] = heights[cols + WALL + 1] = WALL_HEIGHT;
  for (let x = 0; x < cols; x++) {
    const height = (heights[x + WALL] = heightOf(stack[x]));
    underAll &= (1 << height) - 1;
    outline |= stack[x];
    total += height;
    parity = (height & 1) - parity;
  }
  const lowest = heightOf(underAll);
  let well = 0;
  while (heights[well + WALL] > lowest) well++;
  const peak = heightOf(outline);
  const excess = Math.max(0, peak + DANGER_ROWS - headroom);
  const danger = weights.danger * excess * excess;

  let rating = 0;
  let slot = 0;
  let holeRows = 0;
  let wellRows = -1;
  let bumps = 0;
  let cliffs = 0;
  let last = heights[WALL + (well ? 0 : 1)];
  for (let x = 0; x < cols; x++) {
    const column = stack[x];
    const height = heights[x + WALL];
    const covered = ~column & ((1 << height) - 1);
    if (covered) {
      const roof = heightOf(covered);
      for (let side = -1; side < 2 && weights.slot; side += 2) {
        // A T enters on this side of the overhang. It ends pointing down beside it, or upright under it.
        const near = heights[x + WALL + side];
        const far = heights[x + WALL + 2 * side];
        const double = far === roof - 1 && near < far && ((column >> (roof - 2)) & 7) === 5;
        const triple =
          near === roof - 1 &&
          far <= near &&
          roof > 3 &&
          ((column >> (roof - 4)) & 31) === 16 &&
          !((stack[x + side] >> (roof - 3)) & 1) &&
          (((stack[x - side] ?? -1) >> (roof - 4)) & 5) === 5;
        if (!double && !triple) continue;
        const after = stack.slice();
        if (double) {
          after[x] |= 2 << (roof - 2);
          after[x + side] |= 3 << (roof - 2);
          after[x + 2 * side] |= 2 << (roof - 2);
        } else {
          after[x] |= 7 << (roof - 4);
          after[x + side] |= 2 << (roof - 4);
        }
        const rows = fullRowsOf(after);
        const lines = countBits(rows);
        if (lines > 1) {
          clearRows(after, rows);
          // Some of the danger stays, since the T may be long in coming.
          return (
            danger / 2 +
            (lines > 2 ? weights.readyTriple : weights.readySlot) +
            rateStack(after, weights, headroom)
          );
        }
        slot = Math.max(slot, (double ? weights.slot : weights.tripleSlot) + weights.slotRow * lines);
      }
      // A piece slides in from the side only where two columns are low enough.
      const openFrom = Math.min(
        Math.max(heights[x + WALL - 2], heights[x + WALL - 1]),
        Math.max(heights[x + WALL + 1], heights[x + WALL + 2]),
      );
      const holes = covered & ((1 << openFrom) - 1);
      holeRows |= holes;
      rating +=
        weights.holes * countBits(holes) +
        weights.overhangs * countBits(covered ^ holes) +
        weights.cover * Math.min(MAX_COVER, height - roof) +
        weights.transitions *
          (countBits(x ? covered & stack[x - 1] : covered) +
            countBits(x + 1 < cols ? covered & stack[x + 1] : covered));
    }
    if (x === well) continue;
    // Branches are what costs time here, and `Math.abs` is one.
    const step = height - last;
    bumps += step * ((step >> 31) | 1);
    cliffs += step * step;
    wellRows &= column;
    last = height;
  }
  wellRows >>= lowest;
  const fromWall = Math.min(well, cols - 1 - well);
  return (
    rating +
    danger +
    slot +
    (weights.height * total) / cols +
    weights.peak * peak +
    weights.holeRows * countBits(holeRows) +
    weights.bumps * bumps +
    weights.cliffs * cliffs +
    weights.parity * Math.abs(parity) +
    (heights[well + WALL - 1] === heights[well + WALL + 1] ? weights.notch : 0) +
    weights.wellRows * countBits(wellRows & ~(wellRows + 1) & 15) +
    (fromWall ? (fromWall > 1 ? weights.wellInside : 0) : weights.wellAtWall)
  );
}
