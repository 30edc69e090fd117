// Letters and digits only: chat programs take `_` for emphasis, join `--` and leave a last `-` out of a link.
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = 62;
const MIN_RANGE = 0x100000000;
/** However predictable the bytes are, a digit stands for no more, so a short text is quickly read. */
const MAX_BYTES_PER_DIGIT = 4;
const CONTEXTS = 264;

/**
 * An adaptive arithmetic coder: the more often a byte has come in a context, the less of a digit it takes there.
 * Reader and writer must learn alike, so one class is both. Each method takes the value to write, and returns
 * the value that was written or read. docs/formats.md fixes every number here.
 */
export class RangeCoder {
  #source?: string;
  /** What has been added to each digit so far. Carrying waits until the end. */
  #sums: number[] = [];
  #range = 1;
  /** How far into the range the source lies. */
  #offset = 0;
  #bytes = 0;
  /** The zeros and ones seen at each node of each context's tree. */
  #counts = new Uint32Array(512 * CONTEXTS);

  /** @param source - The digits to read. Without them, it writes. */
  constructor(source?: string) {
    this.#source = source;
  }

  /** All that was written. A reader that has read its whole source, unspoilt, has written the same. */
  get digits(): string {
    let carry = 0;
    return this.#sums.reduceRight((digits, sum) => {
      sum += carry;
      carry = Math.floor(sum / BASE);
      return DIGITS[sum % BASE] + digits;
    }, '');
  }

  /** What a `narrow` context has not yet learnt, it takes from the `broad` one. */
  byte(value: number, narrow: number, broad: number): number {
    if (++this.#bytes > MAX_BYTES_PER_DIGIT * this.#sums.length) this.#range = 1;
    let node = 1;
    for (let place = 8; place--;) {
      const general = 512 * broad + 2 * node;
      const special = 512 * narrow + 2 * node;
      const bit = this.bit((value >> place) & 1, this.#estimate(special, this.#estimate(general, 0.5)));
      this.#counts[general + bit]++;
      this.#counts[special + bit]++;
      node += node + bit;
    }
    return node - 256;
  }

  /** Throws at the end of the source, and at what is no digit. */
  bit(value: number, chanceOfZero = 0.5): number {
    const source = this.#source;
    const sums = this.#sums;
    for (; this.#range < MIN_RANGE; this.#range *= BASE) {
      if (source) {
        const digit = DIGITS.indexOf(source[sums.length]);
        if (digit < 0) throw new RangeError();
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

  /** The chance of a zero at a node, with an earlier guess counting as two sightings. */
  #estimate(slot: number, guess: number): number {
    const zeros = this.#counts[slot];
    return (zeros + 2 * guess) / (zeros + this.#counts[slot + 1] + 2);
  }
}
