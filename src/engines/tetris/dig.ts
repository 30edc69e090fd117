import { Random } from '../random.js';

const MAX_SHOWN_ROWS = 9;

/** The `dig` mode's supply of garbage. */
export class Dig {
  #random: Random;
  #cols: number;
  #shownRows: number;
  #totalRows: number;
  #laidRows = 0;
  #hole: number;

  constructor({ seed, cols, rows }: { seed: string; cols: number; rows: number }, totalRows: number) {
    this.#random = new Random(`dig ${seed}`);
    this.#cols = cols;
    // A low field keeps half its height to play in.
    this.#shownRows = Math.min(MAX_SHOWN_ROWS, rows >> 1);
    this.#totalRows = totalRows;
    this.#hole = this.#random.nextInt(cols);
  }

  /** The holes of the rows that make up for those cleared so far, top first. No two in a row are alike. */
  refill(clearedRows: number): number[] {
    const holes = [];
    for (; this.#laidRows < Math.min(this.#totalRows, clearedRows + this.#shownRows); this.#laidRows++) {
      this.#hole = (this.#hole + 1 + this.#random.nextInt(this.#cols - 1)) % this.#cols;
      holes.push(this.#hole);
    }
    return holes;
  }
}
