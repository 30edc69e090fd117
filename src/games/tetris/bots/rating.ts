import { MAX_COLS } from '../formats/board.js';
import { clearRows, columnAt, countBits, fullRowsOf, heightOf, type Stack } from './stack.js';

/** What carries over from one piece to the next. Pieces are indices into `PIECE_TYPES`. */
export interface Position {
  stack: Stack;
  /** The piece that can be played in place of the next one, or -1 without hold. */
  spare: number;
  /** The last clear was difficult. */
  backToBack: boolean;
  /** How many pieces in a row have cleared rows. */
  combo: number;
}

/** What each feature of a position is worth. A rating is their sum. */
export interface Weights {
  /** Each row sent on the way, which sets the scale. */
  attack: number;
  /** Each row of the mean height. Rows are what attacks are made of, so this can be a gain. */
  height: number;
  /** The square of how far the stack, with the rows that wait to rise, reaches into the top of the field. */
  danger: number;
  /** Each covered cell that is shut in, and each row with one. */
  holes: number;
  holeRows: number;
  /** Each covered cell that is open to a side. */
  overhangs: number;
  /** Each block above a column's highest gap. */
  cover: number;
  /** Each block or wall beside a covered cell. */
  transitions: number;
  /** Each row of a step between two columns, leaving out the lowest column, the well; and each step's square. */
  bumps: number;
  cliffs: number;
  /** Each row by which the columns at the walls are above the mean. */
  sides: number;
  /** Each row that an I would clear in the well, and all four. */
  wellRows: number;
  readyWell: number;

  /** The columns beside the well are level, so one overhang makes a T-slot. */
  notch: number;
  /** An unfinished slot for a T-spin double or triple, and a row that a T would clear in it. */
  slot: number;
  tripleSlot: number;
  slotRow: number;
  /** A finished slot for a double or a triple, and each piece until there is a T for it. */
  readySlot: number;
  readyTriple: number;
  readyWait: number;
  /** A T in hold, each piece until the next T comes, and an I in hold. */
  spareT: number;
  spareWait: number;
  spareI: number;
  /** The next difficult clear would be back-to-back. */
  backToBack: number;
}

/** Indices into `PIECE_TYPES`. */
const I = 0;
export const T = 5;
/** A stack is in danger from this many rows below the top. */
const DANGER_ROWS = 10;
/** Blocks above a gap past so many make it no worse. */
const MAX_COVER = 6;
const WALL_WIDTH = 2;
const WALL_HEIGHT = 30;

/** The columns' heights between two walls. It is shared, to spare an array for each rating. */
const heights = new Int32Array(MAX_COLS + 2 * WALL_WIDTH);

function heightAt(x: number): number {
  return heights[x + WALL_WIDTH];
}

export function rateSpare(spare: number, weights: Weights, tWait: number): number {
  return spare === T ? weights.spareT + weights.spareWait * tWait : spare === I ? weights.spareI : 0;
}

/**
 * What a position promises to earn.
 * @param headroom - Rows to the top of the field, less those that wait to rise.
 * @param tWait - Pieces until the next T comes.
 */
export function ratePosition(
  { stack, spare, backToBack }: Position,
  weights: Weights,
  headroom: number,
  tWait: number,
): number {
  return (
    rateSpare(spare, weights, tWait) +
    (backToBack ? weights.backToBack : 0) +
    rateStack(stack, weights, headroom, spare === T ? 0 : tWait, 1)
  );
}

/**
 * A stack with a finished T-slot is rated as it will be after the spin.
 * @param slotShare - 0 after such a spin, since the T for a further slot is far off.
 */
function rateStack(
  stack: Stack,
  weights: Weights,
  headroom: number,
  tWait: number,
  slotShare: number,
): number {
  const cols = stack.length;
  let underAll = -1;
  let outline = 0;
  let total = 0;
  heights[0] = heights[1] = heights[cols + WALL_WIDTH] = heights[cols + WALL_WIDTH + 1] = WALL_HEIGHT;
  for (let x = 0; x < cols; x++) {
    const height = (heights[x + WALL_WIDTH] = heightOf(stack[x]));
    underAll &= (1 << height) - 1;
    outline |= stack[x];
    total += height;
  }
  const lowest = heightOf(underAll);
  let well = 0;
  while (heightAt(well) > lowest) well++;
  const excess = Math.max(0, heightOf(outline) + DANGER_ROWS - headroom);
  const danger = weights.danger * excess * excess;

  let rating = danger;
  let slot = 0;
  let holeRows = 0;
  let wellRows = -1;
  let last = heightAt(well ? 0 : 1);
  for (let x = 0; x < cols; x++) {
    const column = stack[x];
    const height = heightAt(x);
    const covered = ~column & ((1 << height) - 1);
    if (covered) {
      const roof = heightOf(covered);
      for (let side = -1; side < 2 && weights.readySlot; side += 2) {
        const spun = withSpunT(stack, x, side, roof);
        if (!spun) continue;
        const rows = fullRowsOf(spun);
        const lines = countBits(rows);
        if (lines > 1) {
          clearRows(spun, rows);
          const worth = (lines > 2 ? weights.readyTriple : weights.readySlot) + weights.readyWait * tWait;
          // Some of the danger stays, since the T may be long in coming.
          return danger / 2 + slotShare * worth + rateStack(spun, weights, headroom, tWait, 0);
        }
        slot = (heightAt(x + side) < roof - 1 ? weights.slot : weights.tripleSlot) + weights.slotRow * lines;
      }
      // A piece slides in from the side only where two columns are low enough.
      const openFrom = Math.min(
        Math.max(heightAt(x - 2), heightAt(x - 1)),
        Math.max(heightAt(x + 1), heightAt(x + 2)),
      );
      const holes = covered & ((1 << openFrom) - 1);
      holeRows |= holes;
      rating +=
        weights.holes * countBits(holes) +
        weights.overhangs * countBits(covered ^ holes) +
        weights.cover * Math.min(MAX_COVER, height - roof) +
        weights.transitions *
          (countBits(covered & columnAt(stack, x - 1)) + countBits(covered & columnAt(stack, x + 1)));
    }
    if (x === well) continue;
    const step = height - last;
    // Branches are what costs time here, and `Math.abs` is one.
    rating += step * (weights.bumps * ((step >> 31) | 1) + weights.cliffs * step);
    wellRows &= column;
    last = height;
  }
  wellRows >>= lowest;
  const wellDepth = countBits(wellRows & ~(wellRows + 1) & 15);
  const mean = total / cols;
  return (
    rating +
    slotShare * slot +
    weights.height * mean +
    weights.sides * (heightAt(0) + heightAt(cols - 1) - 2 * mean) +
    weights.holeRows * countBits(holeRows) +
    weights.wellRows * wellDepth +
    (wellDepth === 4 ? weights.readyWell : 0) +
    (heightAt(well - 1) === heightAt(well + 1) ? weights.notch : 0)
  );
}

/** The stack with a T spun in from one side of an overhang, whose lowest row is `roof`. Null if there is no slot. */
function withSpunT(stack: Stack, x: number, side: number, roof: number): Stack | null {
  const near = heightAt(x + side);
  const far = heightAt(x + 2 * side);
  // For a double it points down, with one arm under the overhang. For a triple it stands upright beneath it.
  const double = far === roof - 1 && near < far && ((stack[x] >> (roof - 2)) & 7) === 5;
  const low = roof - (double ? 2 : 4);
  const triple =
    near === roof - 1 &&
    far <= near &&
    low >= 0 &&
    ((stack[x] >> low) & 31) === 16 &&
    !((stack[x + side] >> low) & 2) &&
    ((columnAt(stack, x - side) >> low) & 5) === 5;
  if (!double && !triple) return null;
  const spun = stack.slice();
  spun[x] |= (double ? 2 : 7) << low;
  spun[x + side] |= (double ? 3 : 2) << low;
  if (double) spun[x + 2 * side] |= 2 << low;
  return spun;
}
