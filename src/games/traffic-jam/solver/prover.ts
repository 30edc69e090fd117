import type { Progress, Search } from './slices.js';
import { asleepFor, dutiesAfter, isAllowed, noDuties, PLEDGED, type Duties } from './duties.js';
import { Estimator } from './estimator.js';
import type { BitBoard } from './bit-board.js';
import { NONE, Positions, type Outcome } from './positions.js';

/** Subgoals tried and positions added between two yields. */
const BATCH = 4096;

/** The one note of a record, counted from the end of its links. */
const MOVES_LEFT = 1;

/**
 * Depth-first search for a solution within a bound on moves, for boards where most vehicles could idle about for ever.
 *
 * It tries only the slides that the `Estimator`'s cheapest plans ask for. That puts them to sleep (see `Duties`), so
 * the next estimate of the same position plans around them, at a higher cost, and asks for others. Once no plan fits
 * the bound, no solution starts with any of the slides that are left.
 */
export class Prover {
  readonly positions: Positions;
  readonly estimator: Estimator;

  #board: BitBoard;
  #maxSubgoals: number;
  #pauseAt = BATCH;

  constructor(board: BitBoard, maxMemoryMb: number, maxSubgoals: number) {
    this.#board = board;
    this.#maxSubgoals = maxSubgoals;
    this.estimator = new Estimator(board, false);
    this.positions = new Positions(board.words, MOVES_LEFT, maxMemoryMb);
  }

  /** Searches for any solution of at most `maxMoves`, 1 or more, from a start that is not solved. */
  run(progress: Progress, maxMoves: number): Search<Outcome> {
    const { positions } = this;
    const start = positions.add(positions.draftStart(this.#board.links), NONE);
    return this.#visit(progress, start, maxMoves, noDuties(this.#board));
  }

  *#visit(progress: Progress, position: number, movesLeft: number, duties: Duties): Search<Outcome> {
    const { positions, estimator } = this;
    const { words, exitCell } = this.#board;
    const allLinks = positions.records.slice(position, position + words);
    positions.records[position + words + MOVES_LEFT] = movesLeft;
    progress.explored++;

    // Where the cheapest plans take all the moves that are left, there are no dearer ones to go on to.
    for (let estimate = 0; estimate < movesLeft;) {
      if (positions.count > positions.capacity || estimator.subgoals > this.#maxSubgoals) return 'full';
      if (positions.count + estimator.subgoals > this.#pauseAt) {
        this.#pauseAt = positions.count + estimator.subgoals + BATCH;
        yield* positions.pause(progress);
      }
      estimate = estimator.estimate(allLinks, movesLeft, movesLeft, duties);
      if (estimate < 0) break;

      // Pledged slides go first, as the likeliest to lead to a solution.
      for (const wanted of [duties[PLEDGED], estimator.usefulEnds.slice()]) {
        const slides = this.#board.slides(allLinks, wanted).filter((slide) => isAllowed(duties, slide));
        for (const [nose, tail, by, links] of slides) {
          duties[asleepFor(Math.sign(by))][nose >> 5] |= 1 << (nose + by);
          const slot = positions.draft(position, nose >> 5, links);
          const known = positions.inSlot(slot);
          // The first shortest solution takes the first of the shortest ways to each of its positions.
          if (known !== NONE && positions.records[known + words + MOVES_LEFT] >= movesLeft - 1) continue;
          const next = positions.add(slot, position);
          if (nose + by === exitCell) return 'solved';
          const nextDuties = dutiesAfter(duties, this.#board, nose, tail, by);
          const outcome = yield* this.#visit(progress, next, movesLeft - 1, nextDuties);
          if (outcome !== 'exhausted') return outcome;
        }
      }
    }
    return 'exhausted';
  }
}
