import type { Progress, Search } from './slices.js';
import { afterSlide, bodiesOf, endsThatReach, firstCell, lastCell, lowestBit, signAt } from './bits.js';
import type { BitBoard } from './bit-board.js';
import { NONE, Positions, type Outcome } from './positions.js';

/** Positions expanded or added between two yields. */
const PER_YIELD = 2048;
/** Positions that go through a stage together. */
const BATCH = 32;
/**
 * With more positions than this times the square of the depth, a board is roomy, and other searches solve it sooner.
 * A jammed board stays below, and there no search is quicker than this one.
 */
const ROOMY_POSITIONS = 500;

// The notes of a record, counted from the end of its links: the slide that led to it, then its taken cells, and
// then its cells that are awake.
const SLIDE = 1;
const CELLS = 2;

// A slide is one number: the cells where the leading end and the other end stop, and the signed distance.
const CELL_BITS = 9;
const CELL_MASK = (1 << CELL_BITS) - 1;
const slideOf = (nose: number, tail: number, by: number): number =>
  nose | (tail << CELL_BITS) | (by << (2 * CELL_BITS));
const noseOf = (slide: number): number => slide & CELL_MASK;
const tailOf = (slide: number): number => (slide >> CELL_BITS) & CELL_MASK;
const distanceOf = (slide: number): number => slide >> (2 * CELL_BITS);

/** All ones if `a < b`, or else 0. A branch on which word a slide was in would often be mispredicted. */
const ifLess = (a: number, b: number): number => (a - b) >> 31;

/**
 * Finds positions in the order of their distance from the start, and few of them twice.
 *
 * Slides that do not touch each other can be made in any order, so only one order is tried: that of the cells.
 * After a slide the cells before it fall *asleep*, and those that it left wake up. A slide is tried only if it
 * enters a cell that is awake, since any other could have been made earlier. Nothing is lost: of all the shortest
 * ways to a position, the search meets the first in that order first, and that one breaks no such rule.
 *
 * Each stage loops over a batch of positions, because a call for each would cost a sixth of the time.
 */
export class BreadthFirst {
  readonly positions: Positions;
  /** After an `exhausted` survey, the distance of the position that was added last. */
  depth = 0;

  #board: BitBoard;
  #bySteps: boolean;
  #cellsBefore: Int32Array;

  constructor(board: BitBoard, maxMemoryMb: number, bySteps = false) {
    const { words, links, taken } = board;
    this.#board = board;
    this.#bySteps = bySteps;
    this.#cellsBefore = board.cellsBeforeEach();
    this.positions = new Positions(words, SLIDE + 2 * words, maxMemoryMb);
    this.#addStart(links, taken, new Int32Array(words).fill(-1));
  }

  /** Searches for a shortest solution, from a start that is not solved. On a roomy board it soon gives `full`. */
  *run(progress: Progress): Search<Outcome> {
    return this.#driveOut(1) ? 'solved' : yield* this.survey(progress, Infinity, true);
  }

  /** Finds every position as far as `maxDepth`, or, if `toExit`, until one lets the red car out. */
  *survey(progress: Progress, maxDepth: number, toExit = false): Search<Outcome> {
    const { positions } = this;
    let expanded = 0;
    let pauseAt = positions.count + PER_YIELD;
    for (this.depth = 0; this.depth < maxDepth; this.depth++) {
      const layerEnd = positions.count;
      while (expanded < layerEnd) {
        const firstNew = positions.count + 1;
        const done = this.#expand(expanded + 1, Math.min(layerEnd, expanded + BATCH));
        expanded += done;
        progress.explored += done;
        this.#fillInCells(firstNew);
        if (toExit && this.#driveOut(firstNew)) return 'solved';
        if (positions.count > positions.capacity) return 'full';
        const layers = this.depth + 1;
        if (toExit && positions.count > ROOMY_POSITIONS * layers * layers) return 'full';
        if (expanded + positions.count < pauseAt) continue;
        pauseAt = expanded + positions.count + PER_YIELD;
        yield* positions.pause(progress);
      }
      if (positions.count === layerEnd) break;
    }
    return 'exhausted';
  }

  /** After a survey that found every position, keeps only the solved ones, as the starts of the next. */
  *restartFromExit(progress: Progress): Search<void> {
    const { positions } = this;
    const { words, exitCell, behindExit } = this.#board;
    // Unless the red car backs away, a slide only leads to another start.
    const awake = new Int32Array(words);
    awake[behindExit >> 5] = 1 << behindExit;
    const { count, records, recordWords } = positions;
    positions.clear();
    for (let number = 1; number <= count; number++) {
      const at = number * recordWords;
      if (bodiesOf(records[at + (exitCell >> 5)]) & (1 << exitCell)) {
        this.#addStart(records.subarray(at), records.subarray(at + words + CELLS), awake);
      }
      if (number % PER_YIELD === 0) yield* positions.pause(progress);
    }
  }

  #addStart(links: Int32Array, taken: Int32Array, awake: Int32Array): void {
    const { positions } = this;
    const { records } = positions;
    const { words } = this.#board;
    const at = positions.add(positions.draftStart(links), NONE) + words;
    records[at + SLIDE] = 0;
    for (let word = 0; word < words; word++) {
      records[at + CELLS + word] = taken[word];
      records[at + CELLS + words + word] = awake[word];
    }
  }

  /** Adds what one slide leads to from these positions, until a batch is new. Returns how many it got through. */
  #expand(from: number, to: number): number {
    const { positions } = this;
    const { records, recordWords } = positions;
    const { words } = this.#board;
    const bySteps = this.#bySteps;
    const maxCount = Math.min(positions.count + BATCH, positions.capacity);
    let number = from;
    for (; number <= to && positions.count <= maxCount; number++) {
      const at = number * recordWords;
      const slide = records[at + words + SLIDE];
      // Two slides of one vehicle are one move.
      const justMoved = bySteps ? 0 : (1 << noseOf(slide)) | (1 << tailOf(slide));
      for (let word = 0; word < words; word++) {
        const links = records[at + word];
        const free = ~records[at + words + CELLS + word];
        const awake = records[at + 2 * words + CELLS + word];
        const resting = justMoved & ifLess(word ^ (noseOf(slide) >> 5), 1);
        for (let ends = endsThatReach(links, free, awake) & ~resting; ends; ends &= ends - 1) {
          const nose = 32 * word + lowestBit(ends);
          const sign = signAt(links, nose);
          const first = firstCell(links, nose);
          const last = lastCell(links, nose);
          const tail = first + last - nose;
          let entered = 0;
          for (let by = sign; free & (1 << (nose + by)); by += sign) {
            entered |= 1 << (nose + by);
            if (entered & awake) {
              const slid = afterSlide(links, first, last, by);
              positions.addIfNew(at, word, slid, slideOf(nose + by, tail + by, by));
            }
            if (bySteps) break;
          }
        }
      }
    }
    return number - from;
  }

  /** Works out the cells of the newest positions, each from its parent's and the slide between them. */
  #fillInCells(from: number): void {
    const { records, recordWords, last } = this.positions;
    const { words } = this.#board;
    const cellsBefore = this.#cellsBefore;
    for (let at = from * recordWords; at <= last; at += recordWords) {
      const slide = records[at + words + SLIDE];
      const nose = noseOf(slide);
      const by = distanceOf(slide);
      const cellsAt = at + words + CELLS;
      const parentCellsAt = records[at + words] + words + CELLS;
      // Where in `cellsBefore` the vehicle's rear and front edges are, and how far they have come.
      const backward = by >>> 31;
      const rear = (tailOf(slide) + backward) * words;
      const front = (nose + 1 - backward) * words;
      const span = Math.imul(by, words);
      for (let word = 0; word < words; word++) {
        const left = cellsBefore[rear + word] ^ cellsBefore[rear - span + word];
        const entered = cellsBefore[front + word] ^ cellsBefore[front - span + word];
        const fromNoseOn = ifLess(nose >> 5, word) | (~ifLess(word, nose >> 5) & (-1 << nose));
        records[cellsAt + word] = records[parentCellsAt + word] ^ left ^ entered;
        records[cellsAt + words + word] = (records[parentCellsAt + words + word] & fromNoseOn) | left;
      }
      // By steps, going on is new as well.
      if (this.#bySteps) records[cellsAt + words + (nose >> 5)] |= 1 << (nose + by);
    }
  }

  /** If one of the newest positions lets the red car out, adds that slide. This saves the last, widest layer. */
  #driveOut(from: number): boolean {
    const { positions } = this;
    const { records, recordWords, last } = positions;
    const { words, exitCell } = this.#board;
    const word = exitCell >> 5;
    const inReach = this.#bySteps ? 1 << exitCell : -1;
    for (let at = from * recordWords; at <= last; at += recordWords) {
      const links = records[at + word];
      const end = endsThatReach(links, ~records[at + words + CELLS + word] & inReach, 1 << exitCell);
      if (!end) continue;
      const nose = 32 * word + lowestBit(end);
      const slid = afterSlide(links, firstCell(links, nose), lastCell(links, nose), exitCell - nose);
      positions.add(positions.draft(at, word, slid), at);
      return true;
    }
    return false;
  }
}
