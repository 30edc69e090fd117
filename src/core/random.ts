import { GameError, quote } from './errors.js';

// The 48-bit state is kept in halves, so that every product is exact in a double.
const HALF = 0x1000000;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const INT_RANGE = 0x80000000;

/** Text as a 48-bit number. Recordings and stored bests depend on it, so it can never change. */
export function hashText(text: string): number {
  let high = 0x243f6a88;
  let low = 0x13198a2e;
  // Two rounds past the end spread the last character over every bit.
  for (let i = 0; i < text.length + 2; i++) {
    high = Math.imul(high ^ (low >>> 15) ^ (i < text.length ? text.charCodeAt(i) + 1 : 0), 0x85ebca6b);
    low = Math.imul(low ^ (high >>> 13), 0xc2b2ae35);
  }
  return (high >>> 8) * HALF + (low >>> 8);
}

/** A seeded source of chance. With a whole number as its seed it matches `java.util.Random`. */
export class Random {
  #high: number;
  #low: number;

  /** @param seed - A whole number, or any text, which is hashed first. */
  constructor(seed: number | string) {
    if (typeof seed !== 'string' && !Number.isSafeInteger(seed)) {
      throw new GameError('bad-option', `A seed must be text or a whole number, not ${quote(seed)}`);
    }
    const bits = typeof seed === 'string' ? hashText(seed) : seed;
    this.#high = (Math.floor(bits / HALF) & (HALF - 1)) ^ MULTIPLIER_HIGH;
    this.#low = (bits & (HALF - 1)) ^ MULTIPLIER_LOW;
  }

  /** A whole number from 0 up to `bound`, which is left out. */
  nextInt(bound: number): number {
    if (!(bound > 0 && (bound | 0) === bound)) {
      throw new GameError('bad-option', `bound must be a positive 32-bit integer, not ${quote(bound)}`);
    }
    if ((bound & (bound - 1)) === 0) return Math.floor((this.#next31Bits() * bound) / INT_RANGE);
    for (;;) {
      const bits = this.#next31Bits();
      const value = bits % bound;
      // The last, incomplete run of `bound` values would favour small results.
      if (bits - value + bound <= INT_RANGE) return value;
    }
  }

  /** An independent generator that gives the same numbers from here on. */
  clone(): Random {
    const copy = new Random(0);
    copy.#high = this.#high;
    copy.#low = this.#low;
    return copy;
  }

  #next31Bits(): number {
    const low = this.#low * MULTIPLIER_LOW + 11;
    const high = this.#high * MULTIPLIER_LOW + this.#low * MULTIPLIER_HIGH + Math.floor(low / HALF);
    this.#high = high & (HALF - 1);
    this.#low = low & (HALF - 1);
    return (this.#high << 7) | (this.#low >>> 17);
  }
}
