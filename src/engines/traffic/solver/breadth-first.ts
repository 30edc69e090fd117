import type { Progress, Search } from '../slices.js';
import { bodiesOf, firstCell, lastCell, lowestBit, shifted, signAt } from './bits.js';
import type { Lot } from './lot.js';
import { Positions, type Outcome } from './positions.js';

/** Positions expanded or added between two yields. */
const BATCH = 2048;

// The notes of a record, counted from the end of its links: the slide that led to it, then its taken cells, and
// then its cells that are awake. The cells are filled in only when the position is expanded.
const SLIDE = 1;
const CELLS = 2;

// A slide is one number: the cell where its leading end stops, the cell where its other end began, its length.
const CELL_BITS = 9;
const CELL_MASK = (1 << CELL_BITS) - 1;

/**
 * Finds positions in the order of their distance from the start, and few of them twice.
 *
 * Slides that do not touch each other can be made in any order, so only one order is tried: that of the cells.
 * After a slide the cells before it fall *asleep*, and those that it left wake up. A slide is tried only if it
 * enters a cell that is awake, since any other could have been made earlier. Nothing is lost: of all the shortest
 * ways to a position, the search meets the first in that order first, and that one breaks no such rule.
 */
export class BreadthFirst {
  readonly positions: Positions;
  /** After an `exhausted` run, the distance of the position that was added last. */
  depth = 0;

  #lot: Lot;
  #bySteps: boolean;
  /** The position being built. */
  #links: Int32Array;
  /** The first position that has not been expanded. */
  #next = 0;

  constructor(lot: Lot, maxMemoryMb: number, bySteps = false) {
    const { words, links, taken } = lot;
    this.#lot = lot;
    this.#bySteps = bySteps;
    this.#links = links.slice();
    this.positions = new Positions(words, SLIDE + 2 * words, maxMemoryMb);
    this.#addStart(links, 0, taken, 0, new Int32Array(words).fill(-1));
  }

  /** Searches as far as `maxDepth`. If `toExit`, it stops at the first solved position. */
  *run(progress: Progress, maxDepth: number, toExit = true): Search<Outcome> {
    const { positions } = this;
    const stopCell = toExit ? this.#lot.exitCell : -1;
    let pauseAt = positions.count + BATCH;
    for (this.depth = this.#next = 0; this.depth < maxDepth; this.depth++) {
      const layerEnd = positions.count;
      while (this.#next < layerEnd) {
        progress.explored++;
        if (this.#expand(this.#next++, stopCell)) return 'solved';
        if (positions.count > positions.capacity) return 'full';
        if (this.#next + positions.count < pauseAt) continue;
        pauseAt = this.#next + positions.count + BATCH;
        yield* positions.pause(progress);
      }
      if (positions.count === layerEnd) break;
    }
    return 'exhausted';
  }

  /** After a run that found every position, keeps only the solved ones, as the starts of the next run. */
  *restartFromExit(progress: Progress): Search<void> {
    const { positions } = this;
    const { words, exitCell, behindExit } = this.#lot;
    // Unless the red car backs away, a slide only leads to another start.
    const awake = new Int32Array(words);
    awake[behindExit >> 5] = 1 << behindExit;
    const { count } = positions;
    positions.clear();
    for (let index = 0; index < count; index++) {
      const page = positions.pageOf(index);
      const at = positions.offsetOf(index);
      if (bodiesOf(page[at + (exitCell >> 5)]) & (1 << exitCell)) {
        this.#addStart(page, at, page, at + words + CELLS, awake);
      }
      if (index % BATCH === 0) yield* positions.pause(progress);
    }
  }

  #addStart(links: Int32Array, linksAt: number, taken: Int32Array, takenAt: number, awake: Int32Array): void {
    const { positions } = this;
    const { words } = this.#lot;
    const index = positions.add(positions.slotOf(links, linksAt), links, linksAt, -1, 0);
    const page = positions.pageOf(index);
    const at = positions.offsetOf(index) + words;
    for (let word = 0; word < words; word++) {
      page[at + CELLS + word] = taken[takenAt + word];
      page[at + CELLS + words + word] = awake[word];
    }
  }

  /**
   * Takes up a position, and works out its cells from its parent's and the slide between them. Returns the ends
   * that need not be tried, in the word of that slide: two slides of one vehicle are one move.
   */
  #load(index: number, page: Int32Array, at: number): number {
    const { words, crossing } = this.#lot;
    // A start follows from itself, by a slide of no length.
    const parent = page[at + words] < 0 ? index : page[at + words];
    const slide = page[at + words + SLIDE];
    const nose = slide & CELL_MASK;
    const oldTail = (slide >> CELL_BITS) & CELL_MASK;
    const length = slide >> (2 * CELL_BITS);
    const sign = ((nose - oldTail) >> 31) | 1;
    const ownWord = nose >> 5;
    const takenAt = at + words + CELLS;
    const awakeAt = takenAt + words;
    const parentPage = this.positions.pageOf(parent);
    const parentAt = this.positions.offsetOf(parent) + words + CELLS;
    for (let word = 0; word < words; word++) {
      // All ones from the slide's own word on. A branch here would be mispredicted for every position.
      const staysAwake = (ownWord - word - 1) >> 31;
      this.#links[word] = page[at + word];
      page[takenAt + word] = parentPage[parentAt + word];
      page[awakeAt + word] = parentPage[parentAt + words + word] & staysAwake;
    }
    page[awakeAt + ownWord] &= -1 << nose;
    let changed = 0;
    for (let i = 0; i < length; i++) {
      const left = oldTail + sign * i;
      const entered = nose - sign * i;
      const leftAcross = crossing[left];
      const enteredAcross = crossing[entered];
      changed ^= (1 << left) ^ (1 << entered);
      page[takenAt + (enteredAcross >> 5)] ^= 1 << enteredAcross;
      page[takenAt + (leftAcross >> 5)] ^= 1 << leftAcross;
      page[awakeAt + (leftAcross >> 5)] |= 1 << leftAcross;
    }
    page[takenAt + ownWord] ^= changed;
    // By steps, going on is new as well.
    page[awakeAt + ownWord] |= this.#bySteps ? changed | (1 << (nose + sign)) : changed;
    return this.#bySteps ? 0 : (1 << nose) | (1 << (oldTail + sign * length));
  }

  /** Adds what one slide leads to, and says whether to stop. */
  #expand(index: number, stopCell: number): boolean {
    const { positions } = this;
    const { words } = this.#lot;
    const page = positions.pageOf(index);
    const at = positions.offsetOf(index);
    const position = this.#links;
    const justMoved = this.#load(index, page, at);
    const movedWord = (page[at + words + SLIDE] & CELL_MASK) >> 5;
    let solved = false;
    for (let word = 0; word < words && !solved; word++) {
      const free = ~page[at + words + CELLS + word];
      const awake = page[at + 2 * words + CELLS + word];
      if (!(free & awake)) continue;
      const links = position[word];
      let ends = endsWorthSliding(links, free, awake) & ~(word === movedWord ? justMoved : 0);
      for (; ends && !solved; ends &= ends - 1) {
        const nose = 32 * word + lowestBit(ends);
        const sign = signAt(links, nose);
        const first = firstCell(links, nose);
        const last = lastCell(links, nose);
        const own = (1 << last) - (1 << first);
        const tail = first + last - nose;
        let entered = 0;
        for (let by = sign; free & (1 << (nose + by)); by += sign) {
          entered |= 1 << (nose + by);
          if (entered & awake) {
            position[word] = links ^ own ^ shifted(own, by);
            const slide = (nose + by) | (tail << CELL_BITS) | ((by * sign) << (2 * CELL_BITS));
            solved = positions.addIfNew(position, index, slide) && nose + by === stopCell;
          }
          if (this.#bySteps) break;
        }
      }
      position[word] = links;
    }
    return solved;
  }
}

/** The ends of vehicles that have a clear way to a cell that is awake. */
function endsWorthSliding(links: number, free: number, awake: number): number {
  const targets = free & awake;
  // Adding carries a bit up through a run of free cells. Downward it takes shifts, by 1, 2, 4 and 8 cells.
  const above = (free + targets) & ~free;
  const free2 = free & (free >> 1);
  const free4 = free2 & (free2 >> 2);
  let below = targets | (free & (targets >> 1));
  below |= free2 & (below >> 2);
  below |= free4 & (below >> 4);
  below |= free4 & (free4 >> 4) & (below >> 8);
  return (links & above) | ((links << 1) & (below >> 1));
}
