import type { Cell } from '../cell.js';
import { optionError } from '../options.js';
import { Board } from './board.js';
import { checkWhole, copyCell, isSameCell } from './cells.js';
import { across, fairCells, runsInto } from './duel.js';
import { FreeCells } from './free-cells.js';
import { Item } from './item.js';
import { standsAlone, WALL_CLEARANCE } from './maze.js';
import type { SnakeMode } from './modes.js';
import { RULES, type SnakeRules } from './rules.js';
import { Snake } from './snake.js';
import { findStarts } from './start.js';

const MIN_LEVEL_SIDE = 2;
const MAX_LEVEL_SIDE = 1000;

export const GameState = { PLAYING: 'playing', LOST: 'lost' } as const;
export type GameState = (typeof GameState)[keyof typeof GameState];

/** A source of chance, such as `Random`. */
interface Chance {
  /** A whole number from 0 up to `bound`, which is left out. */
  nextInt(bound: number): number;
}

/** How a match departs from the model's defaults. @internal */
export interface LevelSetup {
  rules: SnakeRules;
  mode: SnakeMode;
  apples: number;
  /** There are two snakes. */
  duel?: boolean;
  wrap?: boolean;
  /** The board's rows, with `#` for a wall. */
  lines?: string[];
}

/** A snake and what it eats, on a board. With its defaults it plays the `field` rules. */
export class Level {
  readonly snake: Snake;
  /** It is moved each time that it is eaten. */
  readonly item: Item;
  /** @internal */
  readonly board: Board;
  /** `snake`, and its rival if it has one. @internal */
  readonly snakes: Snake[] = [];
  /** Those of `snakes` that are out. @internal */
  readonly crashed: Snake[] = [];
  /**
   * All that are on the board. One leaves when no cell is free for it, so a full board has none. With portals the
   * first two are a pair, and so on; one that is left over is eaten in the usual way.
   * @internal
   */
  readonly items: Item[] = [];

  #random: Chance;
  #rules: SnakeRules;
  #mode: SnakeMode;
  #itemCount: number;
  #free?: FreeCells;
  /** Cells that may yet get a wall. One that never can is dropped, so no game searches the board twice. */
  #wallSites?: Cell[];
  #applesToWall: number;

  /**
   * Where the default snake and item do not both fit, the snake is centred and the item drawn at random.
   * @param width - From 2 to 1000, as is `height`.
   */
  constructor(width: number, height: number, random: Chance);
  /** @internal */
  constructor(width: number, height: number, random: Chance, setup: LevelSetup);
  constructor(
    width: number,
    height: number,
    random: Chance,
    { rules, mode, apples, duel, wrap, lines }: LevelSetup = { rules: RULES.field, mode: {}, apples: 1 },
  ) {
    checkWhole('width', width, MIN_LEVEL_SIDE, MAX_LEVEL_SIDE);
    checkWhole('height', height, MIN_LEVEL_SIDE, MAX_LEVEL_SIDE);
    if (typeof random?.nextInt !== 'function') throw optionError('random', 'must have nextInt', random);
    this.#random = random;
    this.#rules = rules;
    this.#mode = mode;
    this.#applesToWall = mode.applesPerWall ?? Infinity;
    this.#itemCount = mode.portals ? 2 * apples : apples;
    const board = (this.board = new Board(width, height, wrap, lines));
    if (!rules.drawsCoordinates) this.#free = new FreeCells(board);

    const { bodies, item } = findStarts(board, rules, duel);
    // A fixed start draws nothing, so that the first numbers go to the item.
    const body = bodies[bodies.length > 1 ? this.#draw(bodies.length) : 0];
    this.snake = this.#addSnake(body);
    if (duel) this.#addSnake(body.map((cell) => across(board, cell)));
    if (item) this.items.push(item);
    this.#refill([], duel ? fairCells(board, body[0]) : []);
    this.item = this.items[0];
  }

  get gameState(): GameState {
    return this.crashed.length ? GameState.LOST : GameState.PLAYING;
  }

  /** Snakes that cross never cover the board, so their length stands for it. @internal */
  get isFull(): boolean {
    if (!this.#mode.harmless) return !this.items.length;
    return this.snakes.reduce((cells, snake) => cells - snake.length, this.board.openCells) <= 0;
  }

  /**
   * Moves the snake, then checks for a wall or itself, then for the item. On the item the snake grows, and the
   * item moves. After `LOST`, or on a full board, it does nothing.
   */
  updateOneStep(): void {
    const { snakes, crashed, items } = this;
    if (crashed.length || this.isFull) return;
    const eaten: Item[] = [];
    for (const snake of snakes) this.#move(snake, eaten);
    const [first, second] = snakes;
    if (second && !this.#mode.harmless) {
      if (runsInto(first, second)) crashed.push(first);
      if (runsInto(second, first)) crashed.push(second);
    }
    // Both snakes may have eaten the same item.
    for (const item of eaten) if (items.includes(item)) items.splice(items.indexOf(item), 1);
    if (crashed.length || !eaten.length) return;

    for (const item of eaten) this.#release(copyCell(item));
    this.#refill(eaten, []);
    if (this.#applesToWall <= 0) this.#addWall();
  }

  /** The board as `map[y][x]`: 0 is open, 1 the snake and -1 the item. */
  generateMap(): number[][] {
    const { board } = this;
    const map = Array.from({ length: board.rows }, () => new Array<number>(board.cols).fill(0));
    const mark = (cells: Cell[], value: number): void => {
      for (const cell of cells) if (board.isOpen(cell)) map[cell.y][cell.x] = value;
    };
    mark(this.snake.body, 1);
    mark(this.items, -1);
    return map;
  }

  #addSnake(laid: Cell[]): Snake {
    const [head, neck] = laid;
    const body = laid.slice(0, this.#rules.startLength);
    const snake = new Snake(head.x, head.y, body);
    if (neck) snake.heading = this.board.directionBetween(neck, head);
    for (const cell of body) this.#free?.remove(cell);
    this.snakes.push(snake);
    return snake;
  }

  /** Moves and feeds one snake as if it were alone, and adds what it ate to `eaten`. */
  #move(snake: Snake, eaten: Item[]): void {
    const { board, items } = this;
    const entry = board.neighbour(snake.segment(0), snake.heading);
    const bite = items.findIndex((item) => isSameCell(item, entry));
    const exit = bite >= 0 && this.#mode.portals && items[bite ^ 1];
    snake.moveTo(exit ? { ...exit, entry } : entry);
    const oldTail = snake.segment(snake.length);
    if (!board.isOpen(entry) || (snake.hitSelf() && !this.#mode.harmless)) this.crashed.push(snake);
    else if (bite < 0) {
      this.#release(oldTail);
      this.#free?.remove(entry);
    } else {
      if (this.#rules.growsAtOnce) snake.addSegment(oldTail);
      else snake.increaseLength();
      this.#applesToWall--;
      eaten.push(items[bite]);
      if (exit) eaten.push(exit);
    }
  }

  #isCovered(cell: Cell): boolean {
    return this.snakes.some((snake) => snake.segmentsOn(cell));
  }

  #isFree(cell: Cell): boolean {
    return (
      this.board.isOpen(cell) && !this.#isCovered(cell) && !this.items.some((item) => isSameCell(item, cell))
    );
  }

  /** Something has left the cell. */
  #release(cell: Cell): void {
    if (!this.#isCovered(cell)) this.#free?.add(cell);
  }

  /**
   * Puts items on random free cells, while any are wanted and there is room.
   * @param spares - Items to use again.
   * @param favourites - Cells to use up first.
   */
  #refill(spares: Item[], favourites: Cell[]): void {
    const { snakes, board, items } = this;
    const room = snakes.reduce((cells, snake) => cells - snake.cellsCovered, board.openCells);
    const free = this.#free;
    while (items.length < Math.min(this.#itemCount, room)) {
      const cell = favourites.length
        ? favourites.splice(this.#draw(favourites.length), 1)[0]
        : (free?.list[this.#draw(free.list.length)] ?? {
            x: this.#draw(board.cols),
            y: this.#draw(board.rows),
          });
      if (!this.#isFree(cell)) continue;
      free?.remove(cell);
      const item = spares.pop() ?? new Item();
      item.setNewLocation(cell.x, cell.y);
      items.push(item);
    }
  }

  /** Puts a wall on a random cell that may have one, if there is any. */
  #addWall(): void {
    const { board, snakes } = this;
    const sites = (this.#wallSites ??= [...board.area]);
    this.#applesToWall += this.#mode.applesPerWall!;
    // The untried sites come first.
    for (let untried = sites.length; untried;) {
      const [cell] = sites.splice(this.#draw(untried--), 1);
      if (!standsAlone(board, cell)) continue;
      if (this.#isFree(cell) && snakes.every((snake) => board.distance(cell, snake.head) > WALL_CLEARANCE)) {
        board.addWall(cell);
        return this.#free?.remove(cell);
      }
      sites.push(cell);
    }
  }

  /** A caller's generator that strays off the board would keep `#refill` drawing for ever. */
  #draw(bound: number): number {
    const value = this.#random.nextInt(bound);
    checkWhole('The result of nextInt', value, 0, bound - 1);
    return value;
  }
}
