import type { Progress, Search } from './slices.js';

/** Why a search stopped. After `solved`, the solved position is the one that was added last. */
export type Outcome = 'solved' | 'exhausted' | 'full';

const BYTES_PER_MB = 0x100000;
export const DEFAULT_MEMORY_MB = 256;
/** Browsers may refuse one array of more than 2 GB. */
export const MAX_MEMORY_MB = 2048;

/** No record starts here, so this stands for an empty slot, the parent of a start, and the end of a list. */
export const NONE = 0;

const FIRST_WORDS = 0x100000;
const FIRST_SLOT_BITS = 16;
/** Just after the table has doubled, there are four slots to a record. */
const SLOT_BYTES_PER_RECORD = 16;
/** A search may add so many records between two calls of `pause`. */
const HEADROOM_RECORDS = 8192;
/** Zeroed memory costs nothing until it is written to, so large steps waste little and leave little garbage. */
const GROWTH = 8;
// What a table's growth moves between two yields.
const COPY_WORDS = 0x10000;
const REHASH_RECORDS = 1024;

/** The first buffers of the last search. A search takes them away while it runs, so searches can interleave. */
let spare: { records: Int32Array; slots: Int32Array } | undefined;

function mix(hash: number, word: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);
}

/**
 * The positions that a search has found, in that order. Each has a record of whole numbers: its links, the
 * position that it was reached from, and then the search's own notes. A position goes by where its record starts,
 * which is its number, counted from 1, times `recordWords`.
 */
export class Positions {
  count = 0;
  /** How many records fit the memory. It is up to the search to stop there. */
  readonly capacity: number;
  readonly recordWords: number;
  /** All records, end to end. `pause` may replace the array. */
  records: Int32Array;
  /** The position that was added last. The next is drafted after it. */
  last = NONE;

  #words: number;
  #first: { records: Int32Array; slots: Int32Array };
  /** A hash table of positions, with linear probing. */
  #slots: Int32Array;
  #slotBits = FIRST_SLOT_BITS;

  constructor(words: number, noteWords: number, maxMemoryMb: number) {
    this.#words = words;
    this.recordWords = words + 1 + noteWords;
    this.capacity = Math.floor((maxMemoryMb * BYTES_PER_MB) / (4 * this.recordWords + SLOT_BYTES_PER_RECORD));
    this.#first = spare ?? {
      records: new Int32Array(FIRST_WORDS),
      slots: new Int32Array(1 << FIRST_SLOT_BITS),
    };
    this.records = this.#first.records;
    this.#slots = this.#first.slots.fill(NONE);
    spare = undefined;
  }

  /** Hands the first buffers on to the next search. Nothing may be read afterwards. */
  release(): void {
    spare = this.#first;
  }

  /** Drafts a position with these links, and returns its slot. */
  draftStart(links: Int32Array): number {
    this.records.set(links.subarray(0, this.#words), this.last + this.recordWords);
    return this.#slotOf(this.last + this.recordWords);
  }

  /** Drafts a position that differs from its parent in one word of links, and returns its slot. */
  draft(parent: number, word: number, links: number): number {
    const { records } = this;
    const at = this.last + this.recordWords;
    for (let i = 0; i < this.#words; i++) records[at + i] = records[parent + i];
    records[at + word] = links;
    return this.#slotOf(at);
  }

  /** The position in a slot, or `NONE` if the draft is new. */
  inSlot(slot: number): number {
    return this.#slots[slot];
  }

  /** Keeps the draft, which takes over its slot. The notes are for the search to fill in. */
  add(slot: number, parent: number): number {
    const at = (this.last += this.recordWords);
    this.records[at + this.#words] = parent;
    this.#slots[slot] = at;
    this.count++;
    return at;
  }

  /** `draft` and `add` in one, with the first note. It is unrolled for the three words of a 6 by 6 board. */
  addIfNew(parent: number, word: number, links: number, note: number): void {
    const { records } = this;
    const slots = this.#slots;
    let slot: number;
    if (this.#words === 3) {
      const at = this.last + this.recordWords;
      records[at] = records[parent];
      records[at + 1] = records[parent + 1];
      records[at + 2] = records[parent + 2];
      records[at + word] = links;
      const a = records[at];
      const b = records[at + 1];
      const c = records[at + 2];
      slot = mix(mix(mix(0, a), b), c) >>> (32 - this.#slotBits);
      for (let other: number; (other = slots[slot]); slot = (slot + 1) & ((1 << this.#slotBits) - 1)) {
        if (!((records[other] ^ a) | (records[other + 1] ^ b) | (records[other + 2] ^ c))) return;
      }
    } else if (slots[(slot = this.draft(parent, word, links))]) return;
    records[this.add(slot, parent) + this.#words + 1] = note;
  }

  /** The slot that holds a position with the same links as this record, or else the free one for it. */
  #slotOf(at: number): number {
    const { records } = this;
    const slots = this.#slots;
    const words = this.#words;
    let hash = 0;
    for (let i = 0; i < words; i++) hash = mix(hash, records[at + i]);
    const mask = (1 << this.#slotBits) - 1;
    for (let slot = hash >>> (32 - this.#slotBits); ; slot = (slot + 1) & mask) {
      const other = slots[slot];
      if (other === NONE) return slot;
      let difference = 0;
      for (let i = 0; i < words; i++) difference |= records[other + i] ^ records[at + i];
      if (!difference) return slot;
    }
  }

  /** Forgets every position. Records stay readable until new ones are drafted over them. */
  clear(): void {
    this.count = 0;
    this.last = NONE;
    this.#slots = this.#first.slots.fill(NONE);
    this.#slotBits = FIRST_SLOT_BITS;
  }

  /** Yields, and then grows what is filling up, a little at a time. */
  *pause(progress: Progress): Search<void> {
    yield progress;
    const { records, recordWords, last } = this;
    const headroom = HEADROOM_RECORDS * recordWords;
    if (last + headroom > records.length) {
      // Sizes count down from the capacity, so that the last step is a whole one.
      let size = this.capacity;
      while (size / GROWTH > 2 * this.count) size = Math.ceil(size / GROWTH);
      const grown = new Int32Array(size * recordWords + headroom);
      for (let at = 0; at < records.length; at += COPY_WORDS) {
        grown.set(records.subarray(at, at + COPY_WORDS), at);
        yield progress;
      }
      this.records = grown;
    }
    if (2 * this.count >= this.#slots.length) {
      this.#slots = new Int32Array(1 << ++this.#slotBits);
      for (let number = 1; number <= this.count; number++) {
        this.#slots[this.#slotOf(number * recordWords)] = number * recordWords;
        if (number % REHASH_RECORDS === 0) yield progress;
      }
    }
  }

  /** The links of the positions on the way from a start to the one that was added last. */
  trail(): Int32Array[] {
    const trail: Int32Array[] = [];
    for (let at = this.last; at !== NONE; at = this.records[at + this.#words]) {
      trail.push(this.records.subarray(at, at + this.#words));
    }
    return trail.reverse();
  }
}
