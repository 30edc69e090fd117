import type { Progress, Search } from '../slices.js';

/** Why a search stopped. After `solved`, the solved position is the one that was added last. */
export type Outcome = 'solved' | 'exhausted' | 'full';

const BYTES_PER_MB = 0x100000;
export const DEFAULT_MEMORY_MB = 256;

// Records live in pages, because copying one growing array would stall the thread.
const PAGE_BITS = 10;
const PAGE_RECORDS = 1 << PAGE_BITS;
const FIRST_SLOTS = 0x10000;
/** Just after the table has doubled, there are four slots to a record. */
const SLOT_BYTES_PER_RECORD = 16;
const SPARE_PAGES = 32;

/** The first buffers of the last search. A search takes them away while it runs, so searches can interleave. */
let spare: { slots: Int32Array; pages: Int32Array[] } | undefined;

function mix(hash: number, word: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);
}

/**
 * The positions that a search has found, numbered in that order. Each has a record of whole numbers: its links,
 * the number of the position that it was reached from (or -1), and then the search's own notes.
 */
export class Positions {
  count = 0;
  /** How many records fit the memory. It is up to the search to stop there. */
  readonly capacity: number;

  #words: number;
  #recordWords: number;
  #pages: Int32Array[];
  #firstSlots: Int32Array;
  /** A hash table with linear probing. A slot holds the number of a position plus one, or 0. */
  #slots: Int32Array;

  constructor(words: number, noteWords: number, maxMemoryMb: number) {
    this.#words = words;
    this.#recordWords = words + 1 + noteWords;
    this.capacity = (maxMemoryMb * BYTES_PER_MB) / (4 * this.#recordWords + SLOT_BYTES_PER_RECORD);
    this.#slots = this.#firstSlots = spare?.slots.fill(0) ?? new Int32Array(FIRST_SLOTS);
    this.#pages = spare?.pages[0]?.length === this.#recordWords * PAGE_RECORDS ? spare.pages : [];
    spare = undefined;
  }

  /** Hands the first buffers on to the next search. Nothing may be read afterwards. */
  release(): void {
    spare = { slots: this.#firstSlots, pages: this.#pages.slice(0, SPARE_PAGES) };
  }

  pageOf(index: number): Int32Array {
    return this.#pages[index >> PAGE_BITS];
  }

  /** Where in its page a record starts. */
  offsetOf(index: number): number {
    return Math.imul(index & (PAGE_RECORDS - 1), this.#recordWords);
  }

  /** The slot that holds the position whose links start at `source[at]`, or else the free one for it. */
  slotOf(source: Int32Array, at: number): number {
    const slots = this.#slots;
    const words = this.#words;
    let hash = 0;
    for (let i = 0; i < words; i++) hash = mix(hash, source[at + i]);
    let slot = hash >>> (Math.clz32(slots.length) + 1);
    for (let index: number; (index = slots[slot] - 1) >= 0; slot = (slot + 1) & (slots.length - 1)) {
      const page = this.pageOf(index);
      const offset = this.offsetOf(index);
      let difference = 0;
      for (let i = 0; i < words; i++) difference |= page[offset + i] ^ source[at + i];
      if (!difference) break;
    }
    return slot;
  }

  /** The number of the position in a slot, or -1. */
  indexIn(slot: number): number {
    return this.#slots[slot] - 1;
  }

  /** Makes a record, as far as its first note, which takes over the slot. Returns its number. */
  add(slot: number, source: Int32Array, at: number, parent: number, note: number): number {
    const words = this.#words;
    const page = this.#lastPage();
    const index = this.count++;
    const offset = this.offsetOf(index);
    for (let i = 0; i < words; i++) page[offset + i] = source[at + i];
    page[offset + words] = parent;
    page[offset + words + 1] = note;
    this.#slots[slot] = index + 1;
    return index;
  }

  /** `slotOf` and `add` in one. It says whether the position was new. */
  addIfNew(links: Int32Array, parent: number, note: number): boolean {
    if (this.#words === 3) return this.#addThreeWords(links[0], links[1], links[2], parent, note);
    const slot = this.slotOf(links, 0);
    if (this.#slots[slot]) return false;
    this.add(slot, links, 0, parent, note);
    return true;
  }

  /** `addIfNew` without its loops, for the usual 6 by 6 lot. */
  #addThreeWords(a: number, b: number, c: number, parent: number, note: number): boolean {
    const slots = this.#slots;
    let slot = mix(mix(mix(0, a), b), c) >>> (Math.clz32(slots.length) + 1);
    for (let index: number; (index = slots[slot] - 1) >= 0; slot = (slot + 1) & (slots.length - 1)) {
      const page = this.pageOf(index);
      const at = this.offsetOf(index);
      if (!((page[at] ^ a) | (page[at + 1] ^ b) | (page[at + 2] ^ c))) return false;
    }
    const page = this.#lastPage();
    const at = this.offsetOf(this.count);
    page[at] = a;
    page[at + 1] = b;
    page[at + 2] = c;
    page[at + 3] = parent;
    page[at + 4] = note;
    slots[slot] = ++this.count;
    return true;
  }

  /** The page for the next record. */
  #lastPage(): Int32Array {
    return (this.#pages[this.count >> PAGE_BITS] ??= new Int32Array(this.#recordWords * PAGE_RECORDS));
  }

  /** Forgets every position. Records stay readable until new ones are added over them. */
  clear(): void {
    this.count = 0;
    this.#slots = this.#firstSlots.fill(0);
  }

  /** Yields, and then doubles the table if it is half full. Call it at least every few thousand additions. */
  *pause(progress: Progress): Search<void> {
    yield progress;
    if (2 * this.count < this.#slots.length) return;
    const slots = (this.#slots = new Int32Array(2 * this.#slots.length));
    for (let index = 0; index < this.count; index++) {
      slots[this.slotOf(this.pageOf(index), this.offsetOf(index))] = index + 1;
      if (index % PAGE_RECORDS === 0) yield progress;
    }
  }

  /** The positions on the way from a start to the one that was added last. Each begins with its links. */
  trail(): Int32Array[] {
    const trail: Int32Array[] = [];
    for (let index = this.count - 1; index >= 0; index = trail[0][this.#words]) {
      trail.unshift(this.pageOf(index).subarray(this.offsetOf(index)));
    }
    return trail;
  }
}
