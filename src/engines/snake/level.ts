import type { Cell } from '../cell.js';
import { optionError } from '../options.js';
import { Board } from './board.js';
import { checkWhole, isSameCell } from './cells.js';
import { FreeCells } from './free-cells.js';
import { Item } from './item.js';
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
  apples: number;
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
  /** All that are on the board. One leaves when no cell is free for it, so a full board has none. @internal */
  readonly items: Item[] = [];

  #gameState: GameState = GameState.PLAYING;
  #random: Chance;
  #rules: SnakeRules;
  #free?: FreeCells;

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
    { rules, apples, wrap, lines }: LevelSetup = { rules: RULES.field, apples: 1 },
  ) {
    checkWhole('width', width, MIN_LEVEL_SIDE, MAX_LEVEL_SIDE);
    checkWhole('height', height, MIN_LEVEL_SIDE, MAX_LEVEL_SIDE);
    if (typeof random?.nextInt !== 'function') throw optionError('random', 'must have nextInt', random);
    this.#random = random;
    this.#rules = rules;
    const board = (this.board = new Board(width, height, wrap, lines));

    const { bodies, item } = findStarts(board, rules);
    // A fixed start draws nothing, so that the first numbers go to the item.
    const body = bodies[bodies.length > 1 ? this.#draw(bodies.length) : 0];
    const [head, neck] = body;
    this.snake = new Snake(head.x, head.y, body);
    if (neck) this.snake.heading = board.directionBetween(neck, head);

    if (!rules.drawsCoordinates) this.#free = new FreeCells(board);
    for (const cell of body) this.#free?.remove(cell);
    if (item) this.items.push(item);
    for (let i = this.items.length; i < apples; i++) this.#place(new Item());
    this.item = this.items[0];
  }

  get gameState(): GameState {
    return this.#gameState;
  }

  /**
   * Moves the snake, then checks for a wall or itself, then for the item. On the item the snake grows, and the
   * item moves. After `LOST`, or on a full board, it does nothing.
   */
  updateOneStep(): void {
    const { snake, board, items } = this;
    if (this.#gameState === GameState.LOST || !items.length) return;
    const head = board.neighbour(snake.segment(0), snake.direction);
    snake.moveTo(head);
    if (!board.isOpen(head) || snake.hitSelf()) {
      this.#gameState = GameState.LOST;
      return;
    }
    const oldTail = snake.segment(snake.length);
    const eaten = items.findIndex((item) => isSameCell(item, head));
    if (eaten < 0) {
      this.#free?.add(oldTail);
      this.#free?.remove(head);
      return;
    }
    if (this.#rules.growsAtOnce) snake.addSegment(oldTail);
    else snake.increaseLength();
    this.#place(items.splice(eaten, 1)[0]);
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

  /** Puts an item on a random free cell, if there is one. */
  #place(item: Item): void {
    const { snake, board, items } = this;
    if (snake.cellsCovered + items.length >= board.area.length) return;
    const free = this.#free;
    let cell: Cell;
    do {
      cell = free?.list[this.#draw(free.list.length)] ?? {
        x: this.#draw(board.cols),
        y: this.#draw(board.rows),
      };
    } while (!board.isOpen(cell) || snake.segmentsOn(cell) || items.some((other) => isSameCell(other, cell)));
    free?.remove(cell);
    item.setNewLocation(cell.x, cell.y);
    items.push(item);
  }

  /** A caller's generator that strays off the board would keep `#place` drawing for ever. */
  #draw(bound: number): number {
    const value = this.#random.nextInt(bound);
    checkWhole('The result of nextInt', value, 0, bound - 1);
    return value;
  }
}
