import { Random } from '../random.js';
import { MAX_RISING_ROWS } from './attack.js';

/** The rows of a rival's attacks that wait to rise into one field. */
export class Garbage {
  /** Rows that were left of this side's attacks after cancelling, over the whole game. */
  sentRows = 0;

  /** Each waiting row's hole, oldest first. Nobody sees one until it rises. */
  #holes: number[] = [];
  #random: Random;
  #cols: number;

  constructor(seed: string, cols: number) {
    this.#random = new Random(`garbage ${seed}`);
    this.#cols = cols;
  }

  get waitingRows(): number {
    return this.#holes.length;
  }

  receive(rows: number): void {
    if (rows) this.#holes.push(...Array<number>(rows).fill(this.#random.nextInt(this.#cols)));
  }

  /** Cancels waiting rows with an attack, and returns what is left of it to send. */
  counter(attack: number): number {
    const rows = attack && attack - this.#holes.splice(0, attack).length;
    this.sentRows += rows;
    return rows;
  }

  /** The holes of the rows that rise now, top first. */
  takeRising(): number[] {
    return this.#holes.splice(0, MAX_RISING_ROWS);
  }
}
