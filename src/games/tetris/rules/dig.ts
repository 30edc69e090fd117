import { Dice } from '../../../core/random.js';

const MAX_SHOWN_ROWS = 9;

/** Gives the holes of the rows that make up for those cleared so far, top first. No two in a row are alike. */
export type Dig = (clearedRows: number) => number[];

/** The `dig` mode's supply of garbage. */
export function startDig(
  { seed, cols, rows }: { seed: string; cols: number; rows: number },
  totalRows: number,
): Dig {
  const random = new Dice(`dig ${seed}`);
  // A low field keeps half its height to play in.
  const shownRows = Math.min(MAX_SHOWN_ROWS, rows >> 1);
  let laidRows = 0;
  let hole = random.nextInt(cols);
  return (clearedRows) => {
    const holes = [];
    for (; laidRows < Math.min(totalRows, clearedRows + shownRows); laidRows++) {
      hole = (hole + 1 + random.nextInt(cols - 1)) % cols;
      holes.push(hole);
    }
    return holes;
  };
}
