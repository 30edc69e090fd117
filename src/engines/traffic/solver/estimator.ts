import { bodiesOf, firstCell, lastCell, lowestBit, stretch } from './bits.js';
import type { Lot } from './lot.js';

/** A vehicle has to get so many cells from where it is, this end first, before the `waiting` errand can go on. */
interface Errand {
  end: number;
  sign: number;
  cells: number;
  waiting: Errand | null;
}

/** The choices multiply, so one position gets only so many errands. That keeps slices short. */
const MAX_ERRANDS = 10_000;

/**
 * A lower bound on the moves or steps that are left. The red car has to reach the gap, so each vehicle in its way
 * has to leave, to one side or the other, and so has each vehicle in the way of those. The bound is the cheapest
 * such *plan* in which no errand waits for itself. It counts one move for each vehicle and direction, or one step
 * for each cell, and ignores that a vehicle may be in the way again where it stops.
 */
export class Estimator {
  /** Errands tried so far, as a measure of work. */
  errands = 0;
  /** After `estimate`: the ends that lead in any cheapest plan. No other slide gets a position below the bound. */
  readonly usefulEnds: Int32Array;

  #lot: Lot;
  #bySteps: boolean;
  #links: Int32Array;
  /** For each end, the cells that the plan has cleared ahead of it. */
  #cleared: Int32Array;
  #cheapest = 0;
  #plans = 0;
  #lastErrand = 0;

  constructor(lot: Lot, bySteps: boolean) {
    this.#lot = lot;
    this.#bySteps = bySteps;
    this.#links = lot.links;
    this.#cleared = new Int32Array(32 * lot.words);
    this.usefulEnds = new Int32Array(lot.words);
  }

  /**
   * The bound for a position that is not solved, or -1 if no plan costs `ceiling` or less. If there are too many
   * plans to try, it falls back on `known`, a bound that the caller has already.
   */
  estimate(links: Int32Array, known: number, ceiling: number): number {
    const { exitCell, exitSign } = this.#lot;
    const plansBefore = this.#plans;
    let cells = 1;
    while (!(bodiesOf(links[exitCell >> 5]) & (1 << (exitCell - exitSign * cells)))) cells++;
    this.#links = links;
    this.#cheapest = ceiling;
    this.#lastErrand = this.errands + MAX_ERRANDS;
    this.usefulEnds.fill(0);
    this.#begin(exitCell - exitSign * cells, exitSign, cells, null, 0);
    if (this.errands <= this.#lastErrand) return this.#plans > plansBefore ? this.#cheapest : -1;
    this.usefulEnds.fill(-1);
    return known;
  }

  #begin(end: number, sign: number, cells: number, waiting: Errand | null, cost: number): void {
    const cleared = this.#cleared[end];
    cost += this.#bySteps ? cells - cleared : cleared ? 0 : 1;
    if (cost > this.#cheapest || stretch(end, sign, cells) & this.#lot.barriers[end >> 5]) return;
    for (let errand = waiting; errand; errand = errand.waiting) if (errand.end === end) return;
    if (++this.errands > this.#lastErrand) return;
    const plansBefore = this.#plans;
    this.#pursue({ end, sign, cells, waiting }, cost);
    if (this.#plans > plansBefore) this.usefulEnds[end >> 5] |= 1 << end;
  }

  /** Goes on with an errand, and then with all that wait for it, in every way that there is. */
  #pursue(errand: Errand, cost: number): void {
    const { end, cells, waiting } = errand;
    const cleared = this.#cleared;
    const before = cleared[end];
    while (cleared[end] < cells && !this.#sendBlockerAway(errand, cleared[end] + 1, cost)) cleared[end]++;
    if (cleared[end] >= cells) {
      if (waiting) this.#pursue(waiting, cost);
      else {
        if (cost < this.#cheapest) this.usefulEnds.fill(0);
        this.#cheapest = cost;
        this.#plans++;
      }
    }
    cleared[end] = before;
  }

  /** If something is still in the way at this step of an errand, says so, and tries its ways out. */
  #sendBlockerAway(errand: Errand, step: number, cost: number): boolean {
    const { end, sign } = errand;
    const cleared = this.#cleared;
    const lane = this.#links[end >> 5];
    const inLane = stretch(end, sign, step) & bodiesOf(lane);
    if (inLane) {
      // A vehicle of the same lane can only go on ahead, and then it clears the way for both.
      const tail = (end & ~31) + (sign > 0 ? lowestBit(inLane) : 31 - Math.clz32(inLane));
      const nose = sign > 0 ? lastCell(lane, tail) : firstCell(lane, tail);
      const cells = step + 1 - Math.abs(tail - end);
      if (cleared[nose] >= cells) return false;
      this.#begin(nose, sign, cells, errand, cost);
      return true;
    }
    const cell = this.#lot.crossing[end + sign * step];
    const across = this.#links[cell >> 5];
    if (!(bodiesOf(across) & (1 << cell))) return false;
    const first = firstCell(across, cell);
    const last = lastCell(across, cell);
    if (cleared[first] > last - cell || cleared[last] > cell - first) return false;
    this.#begin(first, -1, last - cell + 1, errand, cost);
    this.#begin(last, 1, cell - first + 1, errand, cost);
    return true;
  }
}
