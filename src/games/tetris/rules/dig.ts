import { shallowCopy } from '../../../core/copy.js';
import { Random } from '../../../core/random.js';

const MAX_SHOWN_ROWS = 9;

/** The `dig` mode's supply of garbage. */
export class Dig {
  private random: Random;
  private readonly cols: number;
  private readonly shownRows: number;
  private laidRows = 0;
  private hole: number;

  constructor(
    { seed, cols, rows }: { seed: string; cols: number; rows: number },
    private readonly totalRows: number,
  ) {
    this.random = new Random(`dig ${seed}`);
    this.cols = cols;
    // A low field keeps half its height to play in.
    this.shownRows = Math.min(MAX_SHOWN_ROWS, rows >> 1);
    this.hole = this.random.nextInt(cols);
  }

  /** The holes of the rows that replace those cleared so far, top first. Neighbouring rows never share a hole. */
  refill(clearedRows: number): number[] {
    const holes = [];
    for (; this.laidRows < Math.min(this.totalRows, clearedRows + this.shownRows); this.laidRows++) {
      this.hole = (this.hole + 1 + this.random.nextInt(this.cols - 1)) % this.cols;
      holes.push(this.hole);
    }
    return holes;
  }

  clone(): Dig {
    const copy = shallowCopy(this);
    copy.random = this.random.clone();
    return copy;
  }
}
