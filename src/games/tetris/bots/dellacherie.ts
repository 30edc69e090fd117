import type { Field } from '../rules/field.js';
import { cellsOf, type Piece } from '../rules/pieces.js';

/**
 * How good it is to lock a piece here; more is better. These are Pierre Dellacherie's six features with his
 * weights: landing height, eroded cells, row and column transitions, holes and wells. It does lock the piece,
 * so `field` has to be a copy.
 */
export function ratePlacement(field: Field, piece: Piece): number {
  const fullRows = field.place(piece);
  field.clear(fullRows);
  const cells = cellsOf(piece);
  // Wholly above the field, it ends the game.
  if (cells[3].y < 0) return -Infinity;
  const erodedCells = fullRows.length * cells.filter(({ y }) => fullRows.includes(y)).length;
  // The height of the piece's middle, but for a constant: y runs downward.
  let rating = (cells[0].y + cells[3].y) / 2 + erodedCells;
  // Each empty row above the stack has two transitions, at the walls.
  rating -= 2 * field.topRow;
  for (let x = 0; x < field.cols; x++) {
    let filledAbove = false;
    let covered = false;
    let wellDepth = 0;
    for (let y = field.topRow; y < field.rows; y++) {
      const filled = field.isFilled(x, y);
      // Transitions come in pairs, one at each end of a gap, so it is enough to count where gaps begin.
      if (filled) wellDepth = 0;
      else {
        const filledLeft = field.isFilled(x - 1, y);
        if (filledLeft) rating -= 2;
        if (filledAbove) rating -= 2;
        if (covered) rating -= 4;
        wellDepth = filledLeft && field.isFilled(x + 1, y) ? wellDepth + 1 : 0;
        rating -= wellDepth;
      }
      filledAbove = filled;
      covered ||= filled;
    }
  }
  return rating;
}
