import { MAX_COLS } from '../formats/board.js';
import type { Field } from '../rules/field.js';
import { PIECE_TYPES, SHAPES, type Piece, type Shape } from '../rules/pieces.js';
import { turn, type Spin } from '../rules/rotation.js';
import { columnAt, heightOf, type Stack } from './stack.js';

/** Where a piece comes to rest: its box's left column, and the bit of its box's top row. */
export interface Place {
  shape: Shape;
  x: number;
  top: number;
  spin: Spin;
}

/** How a piece may move. */
export interface Freedom {
  headroom: number;
  kicks: boolean;
  /** It lands before it can be steered, and has to climb over the stack. */
  grounded: boolean;
}

/** A box may overhang a wall by two columns, and a kick tries two more. */
const MARGIN = 4;
const SPAN = MAX_COLS + 2 * MARGIN;

/** What the rules try for a quarter turn, learnt by turning a piece in a field where nothing fits. */
function triesOf(shape: Shape, quarters: number): Piece[] {
  const tries: Piece[] = [];
  const solid = { fits: (piece: Piece) => !tries.push(piece) } as Field;
  turn(solid, { shape, x: 0, y: 0, lastMove: 'slide' }, quarters, true);
  return tries;
}

/** Finds where pieces can come to rest on a bit board, by drops, tucks and spins. */
export class PlaceFinder {
  /** By type, orientation and way of turning. */
  #tries = PIECE_TYPES.map((type) => SHAPES[type].map((shape) => [triesOf(shape, 1), triesOf(shape, 3)]));
  /** By orientation and column, the heights at which the piece does not fit. */
  #blocked = new Int32Array(4 * SPAN);
  /** Likewise, the places found: first those without a spin, then those with one. */
  #seen = new Int32Array(8 * SPAN);
  #places: Place[] = [];

  /** @param type - An index into `PIECE_TYPES`. */
  find(stack: Stack, type: number, { headroom, kicks, grounded }: Freedom): Place[] {
    const shapes = SHAPES[PIECE_TYPES[type]];
    const [first] = shapes;
    const blocked = this.#blocked.fill(-1);
    const places: Place[] = (this.#places = []);
    const spawnX = (stack.length - first.boxSize) >> 1;
    const spawnTop = headroom + 1;
    const distinctTurns = first.type === 'O' ? 1 : 'ISZ'.includes(first.type) ? 2 : 4;
    let outline = 0;
    // The columns, as bits, from which one move might lead under an overhang. On a wide field they wrap around.
    let nearShelter = 0;
    this.#seen.fill(0);

    for (let x = 0; x < stack.length; x++) outline |= stack[x];
    grounded ||= heightOf(outline) > headroom - 2;
    for (const shape of shapes) {
      const { cells, left, right, turns } = shape;
      // This is the search's innermost loop, so the cells are read once.
      const [{ x: x0, y: y0 }, { x: x1, y: y1 }, { x: x2, y: y2 }, { x: x3, y: y3 }] = cells;
      for (let x = 0 - left; x + right < stack.length; x++) {
        // No cell is below the last, so that one meets the floor.
        const heights =
          (stack[x + x0] << y0) |
          (stack[x + x1] << y1) |
          (stack[x + x2] << y2) |
          (stack[x + x3] << y3) |
          ((1 << y3) - 1);
        const index = turns * SPAN + MARGIN + x;
        const top = heightOf(heights);
        blocked[index] = heights;
        if (heights & (heights + 1)) nearShelter |= (1 << (x - 1)) | (1 << x) | (1 << (x + 1));
        if (grounded) continue;
        this.#seen[index] = 1 << top;
        if (turns < distinctTurns) places.push({ shape, x, top, spin: 'none' });
      }
    }
    if (!this.#fits(0, spawnX, spawnTop)) return [];
    if (grounded) this.#reach(first, spawnX, spawnTop, 'none');

    // The list grows as it is walked.
    for (let i = 0; i < places.length; i++) {
      const { shape, x, top } = places[i];
      if (!grounded && !(nearShelter & (1 << x))) continue;
      if (this.#fits(shape.turns, x - 1, top)) this.#reach(shape, x - 1, top, 'none');
      if (this.#fits(shape.turns, x + 1, top)) this.#reach(shape, x + 1, top, 'none');
      for (const tries of this.#tries[type][shape.turns]) {
        for (let kick = 0; kick < (kicks ? tries.length : 1); kick++) {
          const turned = tries[kick];
          const toX = x + turned.x;
          const toTop = top - turned.y;
          if (!this.#fits(turned.shape.turns, toX, toTop)) continue;
          this.#reach(turned.shape, toX, toTop, kicks ? spinOf(stack, turned, toX, toTop) : 'none');
          break;
        }
      }
    }
    return places;
  }

  #fits(turns: number, x: number, top: number): boolean {
    return top > 0 && top < 30 && !((this.#blocked[turns * SPAN + MARGIN + x] >> top) & 1);
  }

  /** Lets a piece fall from a position that fits, and notes where it lands. */
  #reach(shape: Shape, x: number, from: number, spin: Spin): void {
    let index = shape.turns * SPAN + MARGIN + x;
    const top = heightOf(this.#blocked[index] & ((1 << from) - 1));
    if (top < from) spin = 'none';
    if (spin !== 'none') index += 4 * SPAN;
    if ((this.#seen[index] >> top) & 1) return;
    this.#seen[index] |= 1 << top;
    this.#places.push({ shape, x, top, spin });
  }
}

/** `judgeSpin` for a bit board. */
function spinOf(stack: Stack, { shape, lastMove }: Piece, x: number, top: number): Spin {
  if (shape.type !== 'T') return 'none';
  const left = cornersOf(columnAt(stack, x), top);
  const right = cornersOf(columnAt(stack, x + 2), top);
  if (!left || !right || (left !== 5 && right !== 5)) return 'none';
  const front = [left & right & 4, right & (right >> 2), left & right & 1, left & (left >> 2)][shape.turns];
  return front || lastMove === 'last-kick' ? 'full' : 'mini';
}

/** A column's two corners of a T's box, as 4 for the upper and 1 for the lower, which may be the floor. */
function cornersOf(column: number, top: number): number {
  return (((column << 2) | 3) >> top) & 5;
}
