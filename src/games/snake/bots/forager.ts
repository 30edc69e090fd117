import { Random, shallowCopy } from '../../../core.js';
import { DIRECTIONS, opposite, type Direction } from '../rules/direction.js';
import type { Pilot } from './driver.js';
import type { SnakeEngine } from '../rules/engine.js';
import { openExits, type Exits } from './lanes.js';
import type { Side } from '../rules/side.js';
import type { Style } from './skills.js';

// Worth is counted in steps toward an apple.
const CRASH_COST = 1e6;
const TRAP_COST = 1e4;
/** An apple that is out of sight counts as this much further away. */
const DOUBT_STEPS = 4;
/** An apple that the other snake gets to first counts as this far away, whatever the move. Room then decides. */
const LOST_STEPS = 30;

/** The hunger at which it risks being shut in for an apple, rather than circle for ever. */
const PATIENCE = 2;

/** One move of one snake, by cell indexes. */
interface Move {
  direction: Direction;
  /** Where the head comes to be, which a portal may change. */
  cell: number;
  /** Where it cannot go next, since that would be turning back. */
  back: number;
  /** 1 if it eats. */
  growth: number;
}

/**
 * Takes the move that is worth most after the other snake's best reply. It keeps no plan, so it suits a board that
 * a rival or a portal keeps changing. Its work in a tick is at most nine looks, each at a fixed count of cells.
 */
export class Forager implements Pilot {
  private engine: SnakeEngine;
  private style: Style;
  private random: Random;
  /** Its own side comes first, here and in every other list by side. */
  private sides: Side[];
  private exits: Exits;
  /** By side and cell: the last step at which the head was there. That tells when the tail will have left. */
  private visitedSteps: Float64Array[];
  private notedStep = -Infinity;
  /** By cell: the last look that reached it. */
  private seenBy: Float64Array;
  private looks = 0;
  /** For each apple's cell, where a head that eats it comes to be. */
  private landings = new Map<number, number>();
  private hungryTicks = 0;

  constructor(engine: SnakeEngine, sideIndex: number, style: Style, seed: string) {
    this.engine = engine;
    this.style = style;
    this.random = new Random(seed + sideIndex);
    this.sides = sideIndex ? [...engine.sides].reverse() : [...engine.sides];
    this.exits = openExits(engine.board);
    this.seenBy = new Float64Array(this.exits.length);
    this.visitedSteps = this.sides.map(() => this.seenBy.map(() => -Infinity));
  }

  choose(): Direction {
    const { lapses, trusting } = this.style;
    const [own, other] = this.sides;
    this.noteBoard();
    this.hungryTicks = own.vacated ? this.hungryTicks + 1 : 0;
    if (this.random.nextInt(1000) < lapses) return own.facing;

    const replies = other
      ? this.listMoves(other).filter((move) => !trusting || move.direction === other.direction)
      : [];
    let best = own.facing;
    let bestWorth = -Infinity;
    for (const move of this.listMoves(own)) {
      const worths = replies.length ? replies.map((reply) => this.rate([move, reply])) : [this.rate([move])];
      // Chance settles ties, which mostly go to keeping straight. With hunger it also breaks circles.
      const whim =
        (this.random.nextInt(100) / 100) * (0.5 + this.hunger) + (move.direction === own.facing ? 0.3 : 0);
      const worth = Math.min(...worths) + whim;
      if (worth > bestWorth) [best, bestWorth] = [move.direction, worth];
    }
    return best;
  }

  clone(engine: SnakeEngine): Forager {
    const copy = shallowCopy(this);
    copy.engine = engine;
    copy.random = this.random.clone();
    copy.sides = this.sides.map((side) => engine.sides[this.engine.sides.indexOf(side)]);
    copy.visitedSteps = this.visitedSteps.map((steps) => steps.slice());
    copy.seenBy = this.seenBy.slice();
    return copy;
  }

  /** 1 after as many ticks without an apple as the board has cells. */
  private get hunger(): number {
    return this.hungryTicks / this.engine.board.openCells;
  }

  /** Takes in what has changed: a cell for each head, the apples, and perhaps a wall. */
  private noteBoard(): void {
    const { board, steps, apples, mode } = this.engine;
    this.sides.forEach((side, i) => {
      for (let age = mode.harmless ? 0 : Math.min(side.length, steps - this.notedStep); age--;) {
        this.visitedSteps[i][board.indexOf(side.segment(age))] = steps - age;
      }
    });
    this.notedStep = steps;
    for (const wall of board.addedWalls.slice(-1)) this.visitedSteps[0][board.indexOf(wall)] = Infinity;
    const cells = apples.map((apple) => board.indexOf(apple));
    this.landings = new Map(cells.map((cell, i) => [cell, cells[mode.portals ? i ^ 1 : i] ?? cell]));
  }

  /** The moves that hit nothing which is there now and will stay. */
  private listMoves(side: Side): Move[] {
    const { board, steps } = this.engine;
    return DIRECTIONS.flatMap((direction) => {
      const next = board.openNeighbour(side.segment(0), direction);
      const turnsBack = direction === opposite(side.direction ?? side.facing) && (steps || side.length > 1);
      if (!next || turnsBack || this.isTaken(board.indexOf(next), 1, [])) return [];
      const landing = this.landings.get(board.indexOf(next));
      const cell = landing ?? board.indexOf(next);
      const back = board.openNeighbour(board.cellAt(cell), opposite(direction));
      return {
        direction,
        cell,
        back: back ? board.indexOf(back) : -1,
        growth: landing === undefined ? 0 : 1,
      };
    });
  }

  /** Whether a body will still be on the cell in that many ticks, after these moves. */
  private isTaken(cell: number, ticks: number, moves: Move[]): boolean {
    const step = this.engine.steps + ticks;
    return this.sides.some(
      (side, i) => this.visitedSteps[i][cell] + side.length + (moves[i]?.growth ?? 0) > step,
    );
  }

  /** Spreads out from both heads at once. A cell is the room of the snake that gets there first. */
  private rate(moves: Move[]): number {
    const { board, apples, mode } = this.engine;
    const { sightCells, roomWorth } = this.style;
    const [move, reply] = moves;
    const lengths = moves.map(({ growth }, i) => this.sides[i].length + growth);
    const lead = lengths[0] - lengths[1];
    if (this.isTaken(move.cell, 1, moves)) return -CRASH_COST;
    if (move.cell === reply?.cell && !mode.harmless)
      return lead > 0 ? CRASH_COST : lead ? -CRASH_COST : -CRASH_COST / 2;

    const look = ++this.looks;
    const fronts = moves.map(({ cell }) => [cell]);
    const rooms = [0, 0];
    // The longer snake wins where heads meet, so it spreads first.
    const order = reply ? (lead > 0 ? [0, 1] : [1, 0]) : [0];
    let appleTicks = move.growth ? 0 : Infinity;
    for (const { cell } of moves) this.seenBy[cell] = look;
    for (let ticks = 2; rooms[0] + rooms[1] < sightCells && fronts.some((front) => front.length); ticks++) {
      for (const i of order) {
        const front = [];
        for (const cell of fronts[i]) {
          for (const next of this.exits[cell]) {
            if (
              this.seenBy[next] === look ||
              (ticks === 2 && next === moves[i].back) ||
              this.isTaken(next, ticks, moves)
            )
              continue;
            const landing = this.landings.get(next);
            if (landing !== undefined) appleTicks = Math.min(appleTicks, i ? LOST_STEPS : ticks);
            this.seenBy[next] = look;
            front.push(landing ?? next);
          }
        }
        fronts[i] = front;
        rooms[i] += front.length;
      }
    }

    if (appleTicks === Infinity) {
      appleTicks =
        DOUBT_STEPS + Math.min(...apples.map((apple) => board.distance(apple, board.cellAt(move.cell))));
    }
    if (mode.harmless) return -appleTicks;
    // From 0 for a snake that has a way on or room for twice its length, to 1 for one with no cell to go to.
    const [shutIn, otherShutIn = 0] = fronts.map((front, i) =>
      front.length ? 0 : Math.max(0, 1 - rooms[i] / (2 * lengths[i])),
    );
    // It grows first, and presses once it is clearly the longer.
    const roomShare = (rooms[0] - rooms[1]) / (rooms[0] + rooms[1] + 1);
    return (
      TRAP_COST * (otherShutIn / 10 - shutIn) +
      (lead > 1 ? roomWorth : roomWorth / 10) * roomShare -
      appleTicks * (this.hunger > PATIENCE ? TRAP_COST : 1)
    );
  }
}
