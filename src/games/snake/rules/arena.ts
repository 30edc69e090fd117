import { shallowCopy, type Cell } from '../../../core.js';
import type { Board } from './board.js';
import { Body } from './body.js';
import { CellCounts } from './cell-counts.js';
import { copyCell, isSameCell } from './cells.js';
import { across, fairCells, runsInto } from './duel.js';
import { FreeCells } from './free-cells.js';
import { standsAlone, WALL_CLEARANCE } from './maze.js';
import type { SnakeMode } from './modes.js';
import type { SnakeRules } from './rule-sets.js';
import { findStarts } from './start.js';

/** Up to this many items, looking through their list is as quick as keeping a grid of them. */
const FEW_ITEMS = 8;

/** A source of chance, such as `Random`. */
export interface Chance {
  /** A whole number from 0 up to `bound`, which is left out. */
  nextInt(bound: number): number;
}

/** Snakes and what they eat, on a board, a step at a time. Matches and the public `Level` both run on it. */
export class Arena {
  /** One, or two in a duel. */
  snakes: Body[] = [];
  /** The snakes that have crashed. */
  crashed: Body[] = [];
  /**
   * The apples on the board. An eaten one is replaced only if a cell is free, so a full board has none. With portals
   * the first two are a pair, and so on; one that is left over is eaten in the usual way.
   */
  items: Cell[] = [];

  board: Board;

  private rules: SnakeRules;
  private mode: SnakeMode;
  private itemCount: number;
  private free?: FreeCells;
  /** Where the items are, if there are more than a few. */
  private itemGrid?: CellCounts;
  /** Cells that may yet get a wall. One that never can is removed, so it is not tried again. */
  private wallSites?: Cell[];
  private applesToWall: number;

  constructor(
    board: Board,
    random: Chance,
    rules: SnakeRules,
    mode: SnakeMode,
    apples: number,
    duel: boolean,
  ) {
    this.board = board;
    this.rules = rules;
    this.mode = mode;
    this.applesToWall = mode.applesPerWall ?? Infinity;
    this.itemCount = mode.portals ? 2 * apples : apples;
    if (this.itemCount > FEW_ITEMS) this.itemGrid = new CellCounts(board.cols, board.rows);
    if (!rules.drawsCoordinates) this.free = new FreeCells(board);

    const { count, bodyAt, item } = findStarts(board, rules, duel);
    // A fixed start uses no random number, so that the first ones place the item.
    const body = bodyAt(count > 1 ? random.nextInt(count) : 0);
    this.addSnake(body);
    if (duel) this.addSnake(body.map((cell) => across(board, cell)));
    if (item) this.addItem(item);
    this.refill(duel ? fairCells(board, body[0]) : [], random);
  }

  /** Peaceful snakes overlap and never cover the board, so it counts as full once they are long enough to. */
  get isFull(): boolean {
    if (!this.mode.harmless) return !this.items.length;
    const { snakes } = this;
    return snakes[0].length + (snakes[1]?.length ?? 0) >= this.board.openCells;
  }

  /** Moves and feeds every snake, and replaces what they ate. Not for use after a crash, or on a full board. */
  step(random: Chance): void {
    const { snakes, crashed } = this;
    const first = snakes[0];
    const second = snakes.at(1);
    const eaten: Cell[] = [];
    this.move(first, eaten);
    if (second) this.move(second, eaten);
    if (second && !this.mode.harmless) {
      if (runsInto(first, second)) crashed.push(first);
      if (runsInto(second, first)) crashed.push(second);
    }
    if (!eaten.length) return;
    for (const item of eaten) this.removeItem(item);
    if (crashed.length) return;

    for (const item of eaten) this.release(item);
    this.refill([], random);
    if (this.applesToWall <= 0) this.addWall(random);
  }

  /** Cells never change, so copies share them. */
  clone(): Arena {
    const copy = shallowCopy(this);
    if (this.mode.applesPerWall) copy.board = this.board.clone();
    copy.snakes = this.snakes.map((snake) => snake.clone());
    copy.crashed = this.crashed.map((snake) => copy.snakes[this.snakes.indexOf(snake)]);
    copy.items = this.items.slice();
    copy.itemGrid = this.itemGrid?.clone();
    copy.free = this.free?.clone(copy.board);
    copy.wallSites = this.wallSites?.slice();
    return copy;
  }

  private addSnake(laid: Cell[]): void {
    const [head, neck] = laid;
    const body = laid.slice(0, this.rules.startLength);
    const snake = new Body(body, this.board);
    if (neck) snake.heading = this.board.directionBetween(neck, head);
    for (const cell of body) this.free?.remove(cell);
    this.snakes.push(snake);
  }

  /** Moves and feeds one snake as if it were alone, and adds what it ate to `eaten`. */
  private move(snake: Body, eaten: Cell[]): void {
    const { items } = this;
    const board = this.board;
    const entry = board.neighbour(snake.segment(0), snake.heading);
    const bite = this.itemIndexAt(entry);
    const exit = bite >= 0 && this.mode.portals && items[bite ^ 1];
    const head = exit ? { ...exit, entry } : entry;
    snake.moveTo(head);
    const oldTail = snake.segment(snake.length);
    if (!board.isOpen(entry) || (snake.segmentsOn(head) > 1 && !this.mode.harmless)) this.crashed.push(snake);
    else if (bite < 0) {
      this.release(oldTail);
      this.free?.remove(entry);
    } else {
      snake.addSegment(this.rules.growsAtOnce ? oldTail : snake.segment(snake.length - 1));
      this.applesToWall--;
      eaten.push(items[bite]);
      if (exit) eaten.push(exit);
    }
  }

  private isCovered(cell: Cell): boolean {
    const { snakes } = this;
    return !!(snakes[0].segmentsOn(cell) || snakes[1]?.segmentsOn(cell));
  }

  private itemIndexAt(cell: Cell): number {
    if (this.itemGrid?.get(cell) === 0) return -1;
    return this.items.findIndex((item) => isSameCell(item, cell));
  }

  private addItem(item: Cell): void {
    this.items.push(item);
    this.itemGrid?.add(item, 1);
  }

  private removeItem(item: Cell): void {
    const index = this.items.indexOf(item);
    // Both snakes may have eaten the same item.
    if (index < 0) return;
    this.items.splice(index, 1);
    this.itemGrid?.add(item, -1);
  }

  private isFree(cell: Cell): boolean {
    return this.board.isOpen(cell) && !this.isCovered(cell) && this.itemIndexAt(cell) < 0;
  }

  /** Marks a cell that a tail or an item has left as free, unless a snake is on it. */
  private release(cell: Cell): void {
    if (!this.isCovered(cell)) this.free?.add(cell);
  }

  /** Puts items on random free cells, `favourites` first, until there are enough or there is no room. */
  private refill(favourites: Cell[], random: Chance): void {
    const { snakes, items } = this;
    const board = this.board;
    const room = snakes.reduce((cells, snake) => cells - snake.cellsCovered, board.openCells);
    const free = this.free;
    while (items.length < Math.min(this.itemCount, room)) {
      const cell = favourites.length
        ? favourites.splice(random.nextInt(favourites.length), 1)[0]
        : (free?.list[random.nextInt(free.list.length)] ?? {
            x: random.nextInt(board.cols),
            y: random.nextInt(board.rows),
          });
      if (!this.isFree(cell)) continue;
      free?.remove(cell);
      this.addItem(copyCell(cell));
    }
  }

  /** Puts a wall on a random cell that may have one, if there is any. */
  private addWall(random: Chance): void {
    const board = this.board;
    const sites = (this.wallSites ??= [...board.area]);
    this.applesToWall += this.mode.applesPerWall!;
    // A site that is only blocked for now goes to the end of the list, behind the untried ones.
    for (let untried = sites.length; untried;) {
      const [cell] = sites.splice(random.nextInt(untried--), 1);
      if (!standsAlone(board, cell)) continue;
      if (
        this.isFree(cell) &&
        this.snakes.every((snake) => board.distance(cell, snake.segment(0)) > WALL_CLEARANCE)
      ) {
        board.addWall(cell);
        return this.free?.remove(cell);
      }
      sites.push(cell);
    }
  }
}
