import { bodiesOf, distanceTo, firstCell, lastCell, lowestBit, otherEnd, signAt, stretch } from './bits.js';
import { cellsToAwake, DEBTORS, PLEDGED, type Duties } from './duties.js';
import type { Lot } from './lot.js';

/** A vehicle has to get so many cells from where it is, this end first, before the `waiting` errand can go on. */
interface Errand {
  end: number;
  sign: number;
  cells: number;
  waiting: Errand | null;
}

/** Errands of which any one will do: an end and its cells, then the next end and its cells, and so on. */
type Choice = number[];

/** The choices multiply, so one position gets only so many errands. That keeps slices short. */
const MAX_ERRANDS = 10_000;
/** More, because a position whose plans are not all known makes no pledges, and all that follow it pay for that. */
const MAX_ERRANDS_WITH_DUTIES = 40_000;

/**
 * A lower bound on the moves or steps that are left. The red car has to reach the gap, so each vehicle in its way
 * has to leave, to one side or the other, and so has each vehicle in the way of those. The bound is the cheapest
 * such *plan* in which no errand waits for itself. It counts one move for each vehicle and direction, or one step
 * for each cell, and ignores that a vehicle may be in the way again where it stops.
 *
 * `Duties` raise the bound on moves: to collect a debt or wake a cell is one more errand. They also make it quicker
 * to find, since pledges are paid for in advance, which leaves little to spend on dead ends.
 */
export class Estimator {
  /** Errands tried so far, as a measure of work. */
  errands = 0;
  /** Whether a plan has ever come up to the ceiling. If not, higher ceilings would have made no difference. */
  hitCeiling = false;
  /** After `estimate`: the ends that lead in any cheapest plan. No other slide gets a position below the bound. */
  readonly usefulEnds: Int32Array;

  #lot: Lot;
  #bySteps: boolean;
  #links: Int32Array;
  #duties?: Duties;
  /** For each end, the cells that the plan has cleared ahead of it. */
  #cleared: Int32Array;
  /** The ends that lead in the plan at hand, or were pledged before. */
  #ends: Int32Array;
  #ceiling = 0;
  #cheapest = 0;
  #lastErrand = 0;

  constructor(lot: Lot, bySteps: boolean) {
    this.#lot = lot;
    this.#bySteps = bySteps;
    this.#links = lot.links;
    this.#cleared = new Int32Array(32 * lot.words);
    this.#ends = new Int32Array(lot.words);
    this.usefulEnds = new Int32Array(lot.words);
  }

  /**
   * The bound for a position that is not solved, or -1 if no plan costs `ceiling` or less. If there are too many
   * plans to try, it falls back on `known`, a bound that the caller has already. Given `duties`, it tries every
   * plan up to the ceiling, and pledges the ends that they share.
   */
  estimate(links: Int32Array, known: number, ceiling: number, duties?: Duties): number {
    const { exitCell, exitSign } = this.#lot;
    const cells = distanceTo(bodiesOf(links[exitCell >> 5]), exitCell, -exitSign);
    let cost = 0;
    if (duties) {
      this.#ends.set(duties[PLEDGED]);
      for (let ends of this.#ends) for (; ends; ends &= ends - 1) cost++;
      duties[PLEDGED].fill(-1);
    }
    this.#links = links;
    this.#duties = duties;
    this.#ceiling = ceiling;
    this.#cheapest = ceiling + 1;
    this.#lastErrand = this.errands + (duties ? MAX_ERRANDS_WITH_DUTIES : MAX_ERRANDS);
    this.#begin(exitCell - exitSign * cells, exitSign, cells, null, cost);
    if (this.errands <= this.#lastErrand) return this.#cheapest > ceiling ? -1 : this.#cheapest;
    duties?.[PLEDGED].set(this.#ends);
    this.usefulEnds.fill(-1);
    return known;
  }

  #begin(end: number, sign: number, cells: number, waiting: Errand | null, cost: number): void {
    const ends = this.#ends[end >> 5];
    cost += this.#bySteps ? cells - this.#cleared[end] : (~ends >> end) & 1;
    if (cost >= this.#ceiling) this.hitCeiling = true;
    if (cost > this.#ceiling || this.#isBarred(end, sign, cells)) return;
    for (let errand = waiting; errand; errand = errand.waiting) if (errand.end === end) return;
    if (++this.errands > this.#lastErrand) return;
    this.#ends[end >> 5] |= 1 << end;
    this.#pursue({ end, sign, cells, waiting }, cost);
    this.#ends[end >> 5] = ends;
  }

  #isBarred(end: number, sign: number, cells: number): boolean {
    return (stretch(end, sign, cells) & this.#lot.barriers[end >> 5]) !== 0;
  }

  /** Goes on with an errand, and then with all that wait for it, in every way that there is. */
  #pursue(errand: Errand, cost: number): void {
    const { end, cells, waiting } = errand;
    const cleared = this.#cleared;
    const before = cleared[end];
    const duties = this.#duties;
    if (duties && !before) {
      // A vehicle stays where it is until its debt is collected.
      const bothEnds = (1 << end) | (1 << otherEnd(this.#links[end >> 5], end));
      if (this.#collect(end >> 5, duties[DEBTORS][end >> 5] & bothEnds, errand, cost)) return;
      if (this.#wake(duties, errand, cost)) return;
    }
    while (cleared[end] < cells && !this.#sendBlockerAway(errand, cleared[end] + 1, cost)) cleared[end]++;
    if (cleared[end] >= cells) {
      if (waiting) this.#pursue(waiting, cost);
      // Once the red car is out, no debt may be left.
      else if (!duties?.[DEBTORS].some((ends, word) => this.#collect(word, ends, null, cost)))
        this.#notePlan(cost);
    }
    cleared[end] = before;
  }

  #notePlan(cost: number): void {
    if (cost < this.#cheapest) {
      this.#cheapest = cost;
      this.usefulEnds.fill(0);
    }
    for (let word = 0; word < this.#lot.words; word++) {
      if (cost === this.#cheapest) this.usefulEnds[word] |= this.#ends[word];
      if (this.#duties) this.#duties[PLEDGED][word] &= this.#ends[word];
      else this.#ceiling = cost;
    }
  }

  /** If something is still in the way at this step of an errand, says so, and tries its ways out. */
  #sendBlockerAway(errand: Errand, step: number, cost: number): boolean {
    const { end, sign } = errand;
    const cleared = this.#cleared;
    const lane = this.#links[end >> 5];
    const gap = distanceTo(bodiesOf(lane) | this.#lot.barriers[end >> 5], end, sign);
    if (gap <= step) {
      // A vehicle of the same lane can only go on ahead, and then it clears the way for both.
      const nose = otherEnd(lane, end + sign * gap);
      const cells = step + 1 - gap;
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

  // The errands that duties make. As above, each method says whether there is one, and tries every way to do it.

  /** Has the debts of some ends in one word collected. */
  #collect(word: number, debtors: number, waiting: Errand | null, cost: number): boolean {
    for (let ends = debtors; ends; ends &= ends - 1) {
      const end = 32 * word + lowestBit(ends);
      const collectors = this.#waysInto(end, signAt(this.#links[word], end), 1);
      if (!this.#isDone(collectors)) return this.#tryEach(collectors, waiting, cost);
    }
    return false;
  }

  /** A slide over sleeping cells has to go on past them, unless some vehicle wakes one, or this one backs up first. */
  #wake(duties: Duties, errand: Errand, cost: number): boolean {
    const { end, sign, cells, waiting } = errand;
    const toAwake = cellsToAwake(duties, end, sign);
    if (toAwake === 1) return false;
    const wakers = this.#waysInto(end, sign, toAwake - 1);
    wakers.push(otherEnd(this.#links[end >> 5], end), 1);
    if (this.#isDone(wakers)) return false;
    if (cells >= toAwake) {
      // To set off while the way on is still blocked takes a second move.
      return this.#sendBlockerAway(errand, toAwake, cost) && this.#tryEach(wakers, errand, cost + 1);
    }
    if (!this.#isBarred(end, sign, toAwake)) {
      const longer = { end, sign, cells: toAwake, waiting };
      if (!this.#sendBlockerAway(longer, toAwake, cost)) this.#pursue(longer, cost);
    }
    return this.#tryEach(wakers, errand, cost);
  }

  /** The errands that bring another vehicle into any of so many free `cells` ahead of an end. */
  #waysInto(end: number, sign: number, cells: number): Choice {
    const choice: Choice = [];
    for (let step = 1; step <= cells; step++) {
      const across = this.#lot.crossing[end + sign * step];
      this.#addNearest(choice, across, -1);
      this.#addNearest(choice, across, 1);
    }
    this.#addNearest(choice, end + sign * cells, sign);
    return choice;
  }

  /** Adds the errand that brings the next vehicle on the side `sign` into a free cell, if there is one. */
  #addNearest(choice: Choice, cell: number, sign: number): void {
    const bodies = bodiesOf(this.#links[cell >> 5]);
    const cells = distanceTo(bodies | this.#lot.barriers[cell >> 5], cell, sign);
    const end = cell + sign * cells;
    if (bodies & (1 << end)) choice.push(end, cells);
  }

  #isDone(choice: Choice): boolean {
    for (let i = 0; i < choice.length; i += 2) if (this.#cleared[choice[i]] >= choice[i + 1]) return true;
    return false;
  }

  #tryEach(choice: Choice, waiting: Errand | null, cost: number): true {
    for (let i = 0; i < choice.length; i += 2) {
      const end = choice[i];
      this.#begin(end, signAt(this.#links[end >> 5], end), choice[i + 1], waiting, cost);
    }
    return true;
  }
}
