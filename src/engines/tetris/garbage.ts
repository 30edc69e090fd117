import { Random } from '../random.js';

/** The rows of a rival's attacks that wait to rise into one field. */
export class Garbage {
  waitingRows = 0;
  /** Rows that were left of this side's attacks after cancelling, over the whole game. */
  sentRows = 0;

  /** Nobody sees a hole until its row rises. */
  #attacks: { rows: number; hole: number }[] = [];
  /** Spent attacks stay in the list until none waits, since shifting a long one would cost its length. */
  #oldest = 0;
  #random: Random;
  #cols: number;

  constructor(seed: string, cols: number) {
    this.#random = new Random(`garbage ${seed}`);
    this.#cols = cols;
  }

  receive(rows: number): void {
    if (!rows) return;
    if (!this.waitingRows) this.#oldest = this.#attacks.length = 0;
    this.#attacks.push({ rows, hole: this.#random.nextInt(this.#cols) });
    this.waitingRows += rows;
  }

  /** Cancels waiting rows with an attack, and returns what is left of it to send. */
  counter(attack: number): number {
    const rows = attack && attack - this.take(attack).length;
    this.sentRows += rows;
    return rows;
  }

  /** Removes so many of the oldest rows at most, and returns their holes. */
  take(rows: number): number[] {
    const holes = [];
    for (; this.waitingRows && holes.length < rows; this.waitingRows--) {
      const attack = this.#attacks[this.#oldest];
      holes.push(attack.hole);
      if (!--attack.rows) this.#oldest++;
    }
    return holes;
  }
}
