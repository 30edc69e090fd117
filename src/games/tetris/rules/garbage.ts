import { shallowCopy } from '../../../core/copy.js';
import { Random } from '../../../core/random.js';

/** The rows of a rival's attacks that wait to rise into one field. */
export class Garbage {
  /** Rows that were left of this side's attacks after cancelling, over the whole game. */
  sentRows = 0;

  /** The hole of each row. Nobody sees one until its row rises. */
  private holes: number[] = [];
  /** The index of the first row that still waits. Removing rows from the front of a long list would be slow. */
  private oldest = 0;
  private random: Random;
  private cols: number;

  constructor(seed: string, cols: number) {
    this.random = new Random(`garbage ${seed}`);
    this.cols = cols;
  }

  get waitingRows(): number {
    return this.holes.length - this.oldest;
  }

  /** The rows of one attack share their hole. */
  receive(rows: number): void {
    if (!rows) return;
    if (!this.waitingRows) this.oldest = this.holes.length = 0;
    const hole = this.random.nextInt(this.cols);
    for (let row = 0; row < rows; row++) this.holes.push(hole);
  }

  /** Cancels waiting rows with an attack, and returns what is left of it to send. */
  counter(attack: number): number {
    const rows = attack ? attack - this.take(attack).length : 0;
    this.sentRows += rows;
    return rows;
  }

  /** Removes so many of the oldest rows at most, and returns their holes. */
  take(rows: number): number[] {
    const holes = this.holes.slice(this.oldest, this.oldest + rows);
    this.oldest += holes.length;
    return holes;
  }

  clone(): Garbage {
    const copy = shallowCopy(this);
    copy.holes = this.holes.slice(this.oldest);
    copy.oldest = 0;
    copy.random = this.random.clone();
    return copy;
  }
}
