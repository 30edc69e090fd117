/** A place on a board, counted from 0 at the top left, with y downward. */
export interface Cell {
  x: number;
  y: number;
}
