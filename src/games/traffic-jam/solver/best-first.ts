import type { Progress, Search } from './slices.js';
import { Estimator } from './estimator.js';
import type { BitBoard } from './bit-board.js';
import { NONE, Positions, type Outcome } from './positions.js';

/** Subgoals and slides tried between two yields. */
const BATCH = 4096;
/** Bounds the time too, where estimates are costly and positions few. */
const WORK_PER_RECORD = 30;

// The notes of a record, counted from the end of its links.
const DEPTH = 1;
const ESTIMATE = 2;
const NEXT_IN_QUEUE = 3;

const RANKS_PER_MOVE = 4;
/** What each doubling of a slide's repeats adds to the estimate, in a greedy search. */
const REPEAT_PENALTY = 0.4;

/**
 * A* search, led by the `Estimator`. With a `greed` of 1 the solution is a shortest one. A higher greed trusts
 * the estimate more, and finds some solution much sooner. With any greed, `exhausted` is a proof.
 *
 * A position is estimated only when its turn comes. Until then it goes by what its parent's plans say of it.
 */
export class BestFirst {
  readonly positions: Positions;

  #board: BitBoard;
  #bySteps: boolean;
  #greed: number;
  #estimator: Estimator;
  /** For each rank, the newest position that waits there. The rest follow by `NEXT_IN_QUEUE`. */
  #queue: number[] = [];
  #lowestRank = 0;
  /** By estimate and then by cell, how often a vehicle has stopped there. */
  #repeats: Int32Array[] = [];
  #slides = 0;

  constructor(board: BitBoard, maxMemoryMb: number, bySteps = false, greed = 1) {
    this.#board = board;
    this.#bySteps = bySteps;
    this.#greed = greed;
    this.#estimator = new Estimator(board, bySteps);
    this.positions = new Positions(board.words, NEXT_IN_QUEUE, maxMemoryMb);
    this.#enqueue(this.positions.draftStart(board.links), NONE, 0, 1, 0);
  }

  /** Subgoals and slides tried so far. */
  get #work(): number {
    return this.#estimator.subgoals + this.#slides;
  }

  /** Searches for a solution of at most `maxDepth` moves or steps. */
  *run(progress: Progress, maxDepth: number): Search<Outcome> {
    const { positions } = this;
    const queue = this.#queue;
    for (let pauseAt = BATCH; this.#lowestRank < queue.length;) {
      const position = queue[this.#lowestRank];
      if (position === NONE) {
        this.#lowestRank++;
        continue;
      }
      queue[this.#lowestRank] = this.#note(position, NEXT_IN_QUEUE);
      progress.explored++;
      if (this.#expand(position, maxDepth)) return 'solved';
      if (Math.max(positions.count, this.#work / WORK_PER_RECORD) > positions.capacity) return 'full';
      if (this.#work < pauseAt) continue;
      pauseAt = this.#work + BATCH;
      yield* positions.pause(progress);
    }
    return 'exhausted';
  }

  #note(position: number, note: number): number {
    return this.positions.records[position + this.#board.words + note];
  }

  #enqueue(slot: number, parent: number, depth: number, estimate: number, nose: number): void {
    const { positions } = this;
    const { words } = this.#board;
    const queue = this.#queue;
    let promise = estimate;
    if (this.#greed > 1) {
      // On a big board, idle slides make endless copies of one dead end. Rare slides go first, to get out of it.
      const repeats = (this.#repeats[estimate] ??= new Int32Array(32 * words))[nose]++;
      promise += REPEAT_PENALTY * (32 - Math.clz32(repeats));
    }
    const rank = Math.floor(RANKS_PER_MOVE * (depth + this.#greed * promise));
    while (queue.length <= rank) queue.push(NONE);
    const { records } = positions;
    const position = positions.add(slot, parent);
    records[position + words + DEPTH] = depth;
    records[position + words + ESTIMATE] = estimate;
    records[position + words + NEXT_IN_QUEUE] = queue[rank];
    queue[rank] = position;
    this.#lowestRank = Math.min(this.#lowestRank, rank);
  }

  /** Queues what one slide leads to, and says whether that solves the puzzle. */
  #expand(position: number, maxDepth: number): boolean {
    const { positions } = this;
    const { words, exitCell } = this.#board;
    const allLinks = positions.records.slice(position, position + words);
    const depth = this.#note(position, DEPTH) + 1;
    const estimate = this.#estimator.estimate(allLinks, this.#note(position, ESTIMATE), maxDepth - depth + 1);
    if (estimate < 0) return false;

    const { usefulEnds } = this.#estimator;
    for (const [nose, , by, links] of this.#board.slides(
      allLinks,
      depth + estimate > maxDepth ? usefulEnds : undefined,
    )) {
      const toGo = estimate - ((usefulEnds[nose >> 5] >> nose) & 1);
      if (depth + toGo > maxDepth || (this.#bySteps && Math.abs(by) > 1)) continue;
      this.#slides++;
      const slot = positions.draft(position, nose >> 5, links);
      const known = positions.inSlot(slot);
      // A position that turns up by a shorter way gets a new record, and is searched again.
      if (known !== NONE && this.#note(known, DEPTH) <= depth) continue;
      // What is in the queue needs one more move at least, so the first solution met is a shortest one.
      this.#enqueue(slot, position, depth, toGo || 1, nose + by);
      if (nose + by === exitCell) return true;
    }
    return false;
  }
}
