// Letters and digits only: chat programs take `_` for emphasis, join `--` and leave a last `-` out of a link.
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = 62;
const MIN_RANGE = 0x100000000;
/** Limits the compression, so that a short line can never expand into a great deal of work. */
const MAX_BYTES_PER_DIGIT = 4;
const CONTEXTS = 264;

/**
 * An adaptive arithmetic coder. The digits spell one long number, and each bit narrows the range in which that
 * number lies: a likely bit narrows it little, and so costs few digits. The odds come from counting the bits so far.
 *
 * Reader and writer must count alike, so one class is both. Each method takes the value to write, and returns the
 * value that was written or read. docs/formats.md fixes every number here.
 */
export class RangeCoder {
  #source?: string;
  /** The digits written so far. One may exceed the base, since carries are made only in `digits`. */
  #sums: number[] = [];
  #range = 1;
  /** When reading: how far the source's number lies above the start of the range. */
  #offset = 0;
  #bytes = 0;
  /** For each context and each run of a byte's leading bits: how often a zero came next, and how often a one. */
  #counts = new Uint32Array(512 * CONTEXTS);

  /** @param source - The digits to read. Without them, it writes. */
  constructor(source?: string) {
    this.#source = source;
  }

  /** All that was written. After reading a whole, undamaged source, it equals that source. */
  get digits(): string {
    let carry = 0;
    return this.#sums.reduceRight((digits, sum) => {
      sum += carry;
      carry = Math.floor(sum / BASE);
      return DIGITS[sum % BASE] + digits;
    }, '');
  }

  /** Codes a byte by the odds in its `narrow` context. While that has seen little, the `broad` one counts for more. */
  byte(value: number, narrow: number, broad: number): number {
    if (++this.#bytes > MAX_BYTES_PER_DIGIT * this.#sums.length) this.#range = 1;
    // The bits so far, after a leading 1.
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const general = 512 * broad + 2 * node;
      const special = 512 * narrow + 2 * node;
      const bit = this.bit((value >> place) & 1, this.#estimate(special, this.#estimate(general, 0.5)));
      this.#counts[general + bit]++;
      this.#counts[special + bit]++;
      node = 2 * node + bit;
    }
    return node - 256;
  }

  /** Codes one bit. Reading throws at the end of the source, and at a character that is not a digit. */
  bit(value: number, chanceOfZero = 0.5): number {
    const source = this.#source;
    const sums = this.#sums;
    for (; this.#range < MIN_RANGE; this.#range *= BASE) {
      if (source) {
        const digit = DIGITS.indexOf(source[sums.length]);
        if (digit < 0) throw new RangeError('A digit is missing');
        this.#offset = this.#offset * BASE + digit;
      }
      sums.push(0);
    }
    const split = 1 + Math.floor((this.#range - 2) * chanceOfZero);
    const bit = source ? Number(this.#offset >= split) : value;
    if (bit) {
      sums[sums.length - 1] += split;
      this.#offset -= split;
      this.#range -= split;
    } else this.#range = split;
    return bit;
  }

  /** The chance of a zero at a node, from its counts. The `guess` weighs as much as two counted bits. */
  #estimate(slot: number, guess: number): number {
    const zeros = this.#counts[slot];
    return (zeros + 2 * guess) / (zeros + this.#counts[slot + 1] + 2);
  }
}
