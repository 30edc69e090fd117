import { shallowCopy } from '../../../core.js';
import { DIRECTIONS, type Direction } from '../rules/direction.js';
import type { Pilot } from './driver.js';
import type { SnakeEngine } from '../rules/engine.js';
import { laneExits, openExits, type Exits } from './lanes.js';
import { Scout, type Trail } from './scout.js';

// Work is counted in cells. On a board of up to `MIN_TRY_WORK` cells, each try at a better plan costs that much.
const WORK_PER_APPLE = 24_000;
const WORK_PER_TICK = 900;
const MIN_TRY_WORK = 900;
/** On a bigger board a try pays for the cells that its searches visit, so the cost of a tick stays level. */
const VISITS_PER_WORK = 2;

/** The way to the next apple counts for more than its ticks, since it stands for the apples after it too. */
const FORESIGHT = 1.5;
/** Without lanes: ticks without an apple, for each cell of the area, until it takes risks. */
const PATIENCE = 3;

/**
 * Holds a plan, a route to an apple, and tries at every tick to replace its end with a better one.
 * On a board that has lanes it cannot die and fills the board; elsewhere it keeps a way back to its tail.
 */
export class SnakeAutopilot implements Pilot {
  private engine: SnakeEngine;
  private hasLanes: boolean;
  private exits!: Exits;
  private scout!: Scout;
  private knownWalls = -1;
  /** Where growth shows a move late, the snake plays like one a segment shorter that keeps a cell behind its tail. */
  private tailLagTicks: number;
  private plan: Trail = [];
  /** The plan's ticks, plus what it is expected to cost later. It only falls, so every plan gets to its apple. */
  private planCost = Infinity;
  /** Where the last move of the plan leads. */
  private expectedCell?: number;
  private work = 0;
  private fedStep = 0;
  private score = 0;

  constructor(engine: SnakeEngine) {
    const { board } = engine;
    this.engine = engine;
    this.hasLanes = !engine.mode.applesPerWall && !board.walls.length && (board.cols * board.rows) % 2 === 0;
    this.tailLagTicks = engine.rules.growsAtOnce ? 0 : 1;
  }

  choose(): Direction {
    const engine = this.engine;
    const { board, steps, score } = engine;
    const [side] = engine.sides;
    if (board.walls.length > this.knownWalls) this.survey();
    if (score > this.score) this.fedStep = steps;
    this.score = score;
    // A caller may steer the snake too, which makes the plan useless.
    if (board.indexOf(side.segment(0)) !== this.expectedCell) this.plan = [];
    this.planCost--;
    this.work += WORK_PER_TICK;
    if (!this.plan.length) {
      this.planCost = Infinity;
      // A new plan is made whatever it costs, so what the last one overspent is carried over.
      const debt = Math.min(0, this.work);
      this.work = debt + (steps === this.fedStep ? WORK_PER_APPLE : 1);
    }
    if (this.work > 0 || !this.plan.length) this.think();
    const next = this.plan.pop();
    this.expectedCell = next;
    // A snake that was steered out of its lanes may have no plan that it can follow.
    const leadsThere = (direction: Direction): boolean => {
      const cell = board.openNeighbour(side.segment(0), direction);
      return !!cell && board.indexOf(cell) === next;
    };
    return DIRECTIONS.find(leadsThere) ?? side.facing;
  }

  clone(engine: SnakeEngine): SnakeAutopilot {
    const copy = shallowCopy(this);
    copy.engine = engine;
    if (this.scout) copy.scout = this.scout.clone();
    copy.plan = this.plan.slice();
    return copy;
  }

  /** 1 when patience runs out. */
  private get hunger(): number {
    return (this.engine.steps - this.fedStep) / (PATIENCE * this.engine.board.openCells);
  }

  /** Lists the ways over the board. A maze's walls come with an apple, so at the end of a plan. */
  private survey(): void {
    const { board, sides } = this.engine;
    const neighbours = openExits(board);
    this.knownWalls = board.walls.length;
    this.exits = this.hasLanes ? laneExits(board, sides[0].segment(0)) : neighbours;
    this.scout = new Scout(this.exits, neighbours, this.tailLagTicks);
  }

  private think(): void {
    const engine = this.engine;
    const scout = this.scout;
    const { board } = engine;
    const [side] = engine.sides;
    // A lone head counts the cell that it came from, since it may not turn back.
    const length = Math.max(side.length - this.tailLagTicks, engine.steps ? 2 : 1);
    const body: Trail = [];
    for (let i = 0; i < length; i++) body.push(board.indexOf(side.segment(i)));
    const apples = new Set(engine.apples.map((apple) => board.indexOf(apple)));
    const isApple = (cell: number): boolean => apples.has(cell);

    do {
      const visitsBefore = scout.visits;
      this.tryNewRoute(body, isApple);
      const cost = this.exits.length > MIN_TRY_WORK ? (scout.visits - visitsBefore) / VISITS_PER_WORK : 0;
      this.work -= Math.max(cost, MIN_TRY_WORK);
    } while (this.work > 0);
    if (this.plan.length) return;
    if (this.hasLanes) {
      // The apples are cut off. A tour cuts off nothing more, and meanwhile the tail opens the way.
      const tour = scout.tour(body);
      this.plan = tour.length ? tour : body.slice(-1);
    } else {
      // Rather than circle for ever, it ends by heading for an apple as if its body were not there.
      this.plan =
        (this.hunger > 2 && scout.findRoute(body.slice(0, 2), isApple)) || this.stall(body, isApple);
    }
  }

  /** Keeps a random part of the plan, and searches on from its end. */
  private tryNewRoute(body: Trail, isApple: (cell: number) => boolean): void {
    const { plan, scout } = this;
    const keptTicks = plan.length && scout.random.nextInt(3) && scout.random.nextInt(plan.length);
    const kept = plan.slice(plan.length - keptTicks);
    const bodyThen = kept.concat(body).slice(0, Math.max(body.length, 2));
    const route = scout.findRoute(bodyThen, isApple);
    if ((route && this.consider(route.concat(kept), body)) || !this.hasLanes) return;
    // The same way, but with a detour through whatever it would cut off.
    const tour = scout.tour(bodyThen, route);
    const firstApple = tour.findLastIndex(isApple);
    if (firstApple >= 0) this.consider(tour.slice(firstApple).concat(kept), body);
  }

  /** Makes the route the plan if it is better. Returns false if it cuts off cells, so that a detour may help. */
  private consider(route: Trail, body: Trail): boolean {
    if (route.length >= this.planCost) return true;
    const scout = this.scout;
    const fed = route.concat(body).slice(0, body.length + 1);
    const freeCells = this.engine.board.openCells - fed.length;
    let cost = route.length;
    let pockets = 0;
    if (this.hasLanes) {
      pockets = freeCells - scout.tour(fed).length;
      // A snake that cannot follow its tail closely would die with no free cell in reach.
      if (pockets && this.tailLagTicks) return false;
      // A longer snake keeps a pocket shut for longer, and with fewer free cells more apples land in it.
      const crowding = body.length / (freeCells || 1);
      cost += pockets * crowding * crowding;
    } else if (freeCells && this.hunger < 1 && !scout.findEscape(fed)) return false;
    if (cost < this.planCost) cost += FORESIGHT * scout.meanDistance(fed);
    if (cost < this.planCost) {
      this.plan = route;
      this.planCost = cost;
    }
    return !pockets;
  }

  /** The one step that leaves the longest way back to the tail, with some chance so that the body changes shape. */
  private stall(body: Trail, isApple: (cell: number) => boolean): Trail {
    const blocked = body.slice(0, Math.max(2, body.length - 1 + this.tailLagTicks));
    let best: Trail = [];
    let bestTicks = -1;
    for (const cell of this.exits[body[0]]) {
      if (blocked.includes(cell)) continue;
      const escape = this.scout.findEscape(isApple(cell) ? [cell, ...body] : [cell, ...body.slice(0, -1)]);
      const ticks = escape ? escape.length + this.scout.random.nextInt(4) : 0;
      if (ticks > bestTicks) [best, bestTicks] = [[cell], ticks];
    }
    return best;
  }
}
