import type { BitBoard } from './bit-board.js';
import { bodiesOf, distanceTo, firstCell, lastCell, lowestBit, otherEnd, signAt, stretch } from './bits.js';
import { isPlanned, slidesInto, type Choice } from './choices.js';
import { cellsToAwake, DEBTORS, PLEDGED, type Duties } from './duties.js';

/** A slide that a plan needs. */
interface Subgoal {
  /** The cell of the vehicle's leading end. It stands for both the vehicle and the direction. */
  end: number;
  /** 1 for right or down, and -1 for left or up. */
  sign: number;
  /** How far the vehicle has to get from where it is now. */
  cells: number;
  /** The subgoal that needs this one, and goes on once this one is met. */
  parent: Subgoal | null;
}

/** The number of plans grows exponentially, so one estimate tries only so many subgoals. That keeps slices short. */
const MAX_SUBGOALS = 10_000;
/** Higher, because an estimate that gives up makes no pledges, which slows the search of every later position. */
const MAX_SUBGOALS_WITH_DUTIES = 40_000;

/**
 * Finds a lower bound on the moves or steps that a position still needs.
 *
 * The red car has to reach the exit. That is the first *subgoal*. Each vehicle in its way has to leave, to one side
 * or the other, which is another subgoal, and so on for the vehicles in the way of those. A *plan* is a complete set
 * of subgoals in which none depends on itself. Every solution contains a plan, so the cost of the cheapest plan is a
 * lower bound. A plan costs one move for each vehicle and direction, or one step for each cell.
 *
 *     . . B .     A needs 2 cells to the right, so B has to leave its row. B cannot go up, so it needs 2 cells
 *     A A B .     down. Then C has to leave that column, by 1 cell to the left. The plan has three subgoals,
 *     . C C .     so the position takes at least 3 moves.
 *     . . . .
 *
 * Plans are found by backtracking. `#addSubgoal` adds a subgoal to the current plan, `#advance` clears its way cell
 * by cell, and `#branchOnBlocker` adds a subgoal for each way out that a blocker has. Each method undoes its changes
 * before it returns. A method named `#branchOn…` returns true if it met an obstacle: it has then tried every way to
 * finish the plan, and its caller has nothing left to do.
 *
 * The prover also passes `Duties`. Debts and sleeping cells add subgoals, which raises the bound. Pledges are
 * counted in the cost from the start, so plans that lead nowhere reach the ceiling sooner.
 *
 * `BitBoard` explains how cells are numbered, and what links are.
 */
export class Estimator {
  /** Subgoals tried so far, as a measure of work. */
  subgoals = 0;
  /** Whether a plan's cost has ever reached the ceiling. If not, higher ceilings would have made no difference. */
  hitCeiling = false;
  /** After `estimate`: the ends that lead in any cheapest plan. No other slide gets a position below the bound. */
  readonly usefulEnds: Int32Array;

  #board: BitBoard;
  #bySteps: boolean;

  // The arguments and the result of the estimate that is running.
  #links: Int32Array;
  #duties?: Duties;
  #ceiling = 0;
  #cheapest = 0;
  /** The value of `subgoals` past which the estimate gives up. */
  #subgoalLimit = 0;

  // The current plan.
  /** For each end, how many cells ahead of it the plan has cleared. */
  #cleared: Int32Array;
  /** A bit for each end whose move is in the cost: it leads in the plan, or was pledged before. */
  #countedEnds: Int32Array;

  constructor(board: BitBoard, bySteps: boolean) {
    this.#board = board;
    this.#bySteps = bySteps;
    this.#links = board.links;
    this.#cleared = new Int32Array(32 * board.words);
    this.#countedEnds = new Int32Array(board.words);
    this.usefulEnds = new Int32Array(board.words);
  }

  /**
   * The bound for a position that is not solved, or -1 if no plan costs `ceiling` or less. If there are too many
   * plans to try, it returns `known`, a bound that the caller has already. Given `duties`, it tries every plan up
   * to the ceiling, and pledges the ends that all of them share.
   */
  estimate(links: Int32Array, known: number, ceiling: number, duties?: Duties): number {
    const { exitCell, exitSign } = this.#board;
    const cellsToExit = distanceTo(bodiesOf(links[exitCell >> 5]), exitCell, -exitSign);
    let cost = 0;
    if (duties) {
      this.#countedEnds.set(duties[PLEDGED]);
      for (let ends of this.#countedEnds) for (; ends; ends &= ends - 1) cost++;
      // Start with every end pledged. Each plan that is found removes the ends that it does without.
      duties[PLEDGED].fill(-1);
    }
    this.#links = links;
    this.#duties = duties;
    this.#ceiling = ceiling;
    this.#cheapest = ceiling + 1;
    this.#subgoalLimit = this.subgoals + (duties ? MAX_SUBGOALS_WITH_DUTIES : MAX_SUBGOALS);
    this.#addSubgoal(exitCell - exitSign * cellsToExit, exitSign, cellsToExit, null, cost);
    if (this.subgoals <= this.#subgoalLimit) return this.#cheapest > ceiling ? -1 : this.#cheapest;

    // Some plans were not tried, so only the earlier pledges hold, and any slide may be useful.
    duties?.[PLEDGED].set(this.#countedEnds);
    this.usefulEnds.fill(-1);
    return known;
  }

  /** Adds a subgoal to a plan that has cost `cost` so far, and tries every way to finish that plan. */
  #addSubgoal(end: number, sign: number, cells: number, parent: Subgoal | null, cost: number): void {
    const counted = this.#countedEnds[end >> 5];
    // By moves, a vehicle and direction cost 1 the first time, and nothing after that.
    cost += this.#bySteps ? cells - this.#cleared[end] : (~counted >> end) & 1;
    if (cost >= this.#ceiling) this.hitCeiling = true;
    if (cost > this.#ceiling || this.#hitsBarrier(end, sign, cells)) return;
    // A slide cannot be needed to clear its own way.
    for (let above = parent; above; above = above.parent) if (above.end === end) return;
    if (++this.subgoals > this.#subgoalLimit) return;
    this.#countedEnds[end >> 5] |= 1 << end;
    this.#advance({ end, sign, cells, parent }, cost);
    this.#countedEnds[end >> 5] = counted;
  }

  #hitsBarrier(end: number, sign: number, cells: number): boolean {
    return (stretch(end, sign, cells) & this.#board.barriers[end >> 5]) !== 0;
  }

  /** Clears the rest of a subgoal's way, and then goes on with its parent. */
  #advance(subgoal: Subgoal, cost: number): void {
    const { end, cells, parent } = subgoal;
    const cleared = this.#cleared;
    const clearedBefore = cleared[end];
    const duties = this.#duties;
    if (duties && !clearedBefore) {
      // A vehicle stays where it is until its debt is collected.
      const bothEnds = (1 << end) | (1 << otherEnd(this.#links[end >> 5], end));
      if (this.#branchOnDebt(end >> 5, duties[DEBTORS][end >> 5] & bothEnds, subgoal, cost)) return;
      if (this.#branchOnSleep(duties, subgoal, cost)) return;
    }
    while (cleared[end] < cells && !this.#branchOnBlocker(subgoal, cleared[end] + 1, cost)) cleared[end]++;
    if (cleared[end] >= cells) {
      if (parent) this.#advance(parent, cost);
      // The red car is out. The plan is complete unless a debt is left.
      else if (!duties?.[DEBTORS].some((ends, word) => this.#branchOnDebt(word, ends, null, cost)))
        this.#recordPlan(cost);
    }
    cleared[end] = clearedBefore;
  }

  #recordPlan(cost: number): void {
    if (cost < this.#cheapest) {
      this.#cheapest = cost;
      this.usefulEnds.fill(0);
    }
    for (let word = 0; word < this.#board.words; word++) {
      if (cost === this.#cheapest) this.usefulEnds[word] |= this.#countedEnds[word];
      if (this.#duties) this.#duties[PLEDGED][word] &= this.#countedEnds[word];
    }
    // Only pledges need the plans that cost more than the cheapest.
    if (!this.#duties) this.#ceiling = cost;
  }

  /** The obstacle is a vehicle in the cell `step` cells ahead, which the plan has not yet moved out of it. */
  #branchOnBlocker(subgoal: Subgoal, step: number, cost: number): boolean {
    const { end, sign } = subgoal;
    const cleared = this.#cleared;
    const lane = this.#links[end >> 5];
    const gap = distanceTo(bodiesOf(lane) | this.#board.barriers[end >> 5], end, sign);
    if (gap <= step) {
      // A vehicle of the same lane can only go on ahead, and then it clears the way for both.
      const nose = otherEnd(lane, end + sign * gap);
      const cells = step + 1 - gap;
      if (cleared[nose] >= cells) return false;
      this.#addSubgoal(nose, sign, cells, subgoal, cost);
      return true;
    }
    // A vehicle that crosses the lane can leave by either of its ends.
    const cell = this.#board.crossing[end + sign * step];
    const across = this.#links[cell >> 5];
    if (!(bodiesOf(across) & (1 << cell))) return false;
    const first = firstCell(across, cell);
    const last = lastCell(across, cell);
    if (cleared[first] > last - cell || cleared[last] > cell - first) return false;
    this.#addSubgoal(first, -1, last - cell + 1, subgoal, cost);
    this.#addSubgoal(last, 1, cell - first + 1, subgoal, cost);
    return true;
  }

  /** The obstacle is a debt that the plan does not yet collect. `debtors` has the ends to check, within one word. */
  #branchOnDebt(word: number, debtors: number, parent: Subgoal | null, cost: number): boolean {
    for (let ends = debtors; ends; ends &= ends - 1) {
      const end = 32 * word + lowestBit(ends);
      const collectors = slidesInto(this.#board, this.#links, end, signAt(this.#links[word], end), 1);
      if (isPlanned(collectors, this.#cleared)) continue;
      this.#tryEach(collectors, parent, cost);
      return true;
    }
    return false;
  }

  /**
   * The obstacle is sleeping cells ahead. The slide has to go on past them, unless another vehicle wakes one of
   * them, or this vehicle backs up first.
   */
  #branchOnSleep(duties: Duties, subgoal: Subgoal, cost: number): boolean {
    const { end, sign, cells, parent } = subgoal;
    const toAwake = cellsToAwake(duties, end, sign);
    if (toAwake === 1) return false;
    const wakers = slidesInto(this.#board, this.#links, end, sign, toAwake - 1);
    wakers.push(otherEnd(this.#links[end >> 5], end), 1);
    if (isPlanned(wakers, this.#cleared)) return false;
    if (cells >= toAwake) {
      if (!this.#branchOnBlocker(subgoal, toAwake, cost)) return false;
      // To set off while the way on is still blocked takes a second move.
      this.#tryEach(wakers, subgoal, cost + 1);
      return true;
    }
    if (!this.#hitsBarrier(end, sign, toAwake)) {
      const longer = { end, sign, cells: toAwake, parent };
      if (!this.#branchOnBlocker(longer, toAwake, cost)) this.#advance(longer, cost);
    }
    this.#tryEach(wakers, subgoal, cost);
    return true;
  }

  #tryEach(choice: Choice, parent: Subgoal | null, cost: number): void {
    for (let i = 0; i < choice.length; i += 2) {
      const end = choice[i];
      this.#addSubgoal(end, signAt(this.#links[end >> 5], end), choice[i + 1], parent, cost);
    }
  }
}
