import { Random, shallowCopy } from '../../../core.js';
import type { Exits } from './lanes.js';

/** Cell indexes, the latest first. So a route followed by the body is the trail that the snake will have left. */
export type Trail = number[];

// A step is cheaper beside what stays put for long, which keeps the free cells together.
const STEP_COST = 30;
const WALL_DISCOUNT = 9;
const BODY_DISCOUNT = 14;
/** Chance in the costs makes each search suggest another route. */
const COST_NOISE = 10;

/** The autopilot's searches. Each visits a cell at most once, and knows when the tail will have left it. */
export class Scout {
  random = new Random(0);
  /** Counts the cells that the searches have looked at. */
  visits = 0;

  private exits: Exits;
  private neighbours: Exits;
  private tailLagTicks: number;
  /** By cell: the first tick at which the head may be there. */
  private freeAt: Int32Array;
  /** By cell: the tick at which the search gets there, or 0. */
  private reachedAt: Int32Array;
  /** By cell: where the search came from. */
  private cameFrom: Int32Array;

  constructor(exits: Exits, neighbours: Exits, tailLagTicks: number) {
    this.exits = exits;
    this.neighbours = neighbours;
    this.tailLagTicks = tailLagTicks;
    this.freeAt = new Int32Array(exits.length);
    this.reachedAt = new Int32Array(exits.length);
    this.cameFrom = new Int32Array(exits.length);
  }

  /**
   * A short route to the nearest goal that hugs the walls and the body.
   * @param horizonTicks - It counts on no cell that the tail leaves later than this.
   */
  findRoute(body: Trail, isGoal: (cell: number) => boolean, horizonTicks = Infinity): Trail | undefined {
    const [head, neck] = body;
    const freeAt = this.startSearch(body);
    const reachedAt = this.reachedAt;
    const cellsByCost = [[head]];
    for (let cost = 0; cost < cellsByCost.length; cost++) {
      if (!cellsByCost[cost]) continue;
      for (const cell of cellsByCost[cost]) {
        if (cell !== head && isGoal(cell)) {
          const route: Trail = [];
          for (let at = cell; at !== head; at = this.cameFrom[at]) route.push(at);
          return route;
        }
        const tick = reachedAt[cell] + 1;
        this.visits++;
        for (const next of this.exits[cell]) {
          if (
            reachedAt[next] ||
            freeAt[next] > Math.min(tick, horizonTicks) ||
            next === head ||
            (next === neck && tick === 1)
          )
            continue;
          reachedAt[next] = tick;
          this.cameFrom[next] = cell;
          const beside = this.neighbours[next];
          let price = STEP_COST + this.random.nextInt(COST_NOISE) - WALL_DISCOUNT * (4 - beside.length);
          for (const other of beside)
            price -= (BODY_DISCOUNT * Math.max(0, freeAt[other] - tick)) / body.length;
          (cellsByCost[cost + Math.max(1, Math.round(price))] ??= []).push(next);
        }
      }
    }
  }

  /** A route to the tail over cells that are free already. After a step along it, there is one again. */
  findEscape(body: Trail): Trail | undefined {
    return this.findRoute(body, (cell) => cell === body.at(-1), 1 + this.tailLagTicks);
  }

  /** How many ticks away the next apple will be, on average, if the snake could wait for its tail anywhere. */
  meanDistance(body: Trail): number {
    const freeAt = this.startSearch(body);
    const reachedAt = this.reachedAt;
    const freeCells = freeAt.length - body.length;
    const queue = [body[0]];
    let done = 0;
    let counted = 0;
    let totalTicks = 0;
    for (let tick = 1; counted < freeCells && (done < queue.length || tick <= body.length); tick++) {
      // If the search has come up against the cell that the tail now leaves, it goes on from there.
      const left = body.at(this.tailLagTicks - tick) ?? body[0];
      const layerEnd = queue.length;
      if (reachedAt[left] && freeAt[left] === tick) queue.push(left);
      while (done < layerEnd) {
        for (const next of this.exits[queue[done++]]) {
          if (reachedAt[next]) continue;
          reachedAt[next] = tick;
          if (freeAt[next] <= tick) queue.push(next);
          if (freeAt[next]) continue;
          counted++;
          totalTicks += tick;
        }
      }
    }
    this.visits += done;
    return totalTicks / (counted || 1);
  }

  /**
   * For lanes only: one route through every free cell that the head can reach, which ends behind the tail.
   * It is Hierholzer's algorithm: whatever a first walk missed is a loop, and is spliced in on the way back.
   * @param guide - A route to keep to as far as possible.
   */
  tour(body: Trail, guide: Trail = []): Trail {
    const taken = this.startSearch(body);
    const guideOrder = this.reachedAt;
    guide.forEach((cell, i) => (guideOrder[cell] = guide.length - i));
    const route: Trail = [];
    const walk = [body[0]];
    while (walk.length) {
      const cell = walk[walk.length - 1];
      let choice = -1;
      for (const next of this.exits[cell]) {
        if (!taken[next] && (choice < 0 || guideOrder[next] === guideOrder[cell] + 1)) choice = next;
      }
      if (choice < 0) route.push(walk.pop()!);
      else taken[choice] = walk.push(choice);
    }
    route.pop();
    this.visits += route.length;
    return route;
  }

  /** The arrays by cell hold nothing between two searches, so copies share them. */
  clone(): Scout {
    const copy = shallowCopy(this);
    copy.random = this.random.clone();
    return copy;
  }

  private startSearch(body: Trail): Int32Array {
    const freeAt = this.freeAt.fill(0);
    this.reachedAt.fill(0);
    for (let i = 0; i < body.length; i++) freeAt[body[i]] = body.length - i + this.tailLagTicks;
    this.visits += body.length;
    return freeAt;
  }
}
