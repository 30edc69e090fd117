import { optionError, type Cell } from '../../../core.js';
import { Arena, type Chance } from './arena.js';
import { Board } from './board.js';
import { checkWhole } from './cells.js';
import { Item } from './item.js';
import { MODES } from './modes.js';
import { RULES } from './rule-sets.js';
import { Snake } from './snake.js';

const MIN_LEVEL_SIDE = 2;
const MAX_LEVEL_SIDE = 1000;

export const GameState = { PLAYING: 'playing', LOST: 'lost' } as const;
export type GameState = (typeof GameState)[keyof typeof GameState];

/** A snake and what it eats, on a board. It plays the `field` rules. */
export class Level {
  readonly snake: Snake;
  /** It is moved each time that it is eaten. */
  readonly item: Item;

  #board: Board;
  #arena: Arena;
  #random: Chance;

  /**
   * Where the default snake and item do not both fit, the snake is centred and the item drawn at random.
   * @param width - From 2 to 1000, as is `height`.
   */
  constructor(width: number, height: number, random: Chance) {
    checkWhole('width', width, MIN_LEVEL_SIDE, MAX_LEVEL_SIDE);
    checkWhole('height', height, MIN_LEVEL_SIDE, MAX_LEVEL_SIDE);
    if (typeof random?.nextInt !== 'function') throw optionError('random', 'must have nextInt', random);
    // With numbers out of range, the search for a free cell would never end.
    this.#random = {
      nextInt(bound) {
        const value = random.nextInt(bound);
        checkWhole('The result of nextInt', value, 0, bound - 1);
        return value;
      },
    };
    this.#board = new Board(width, height);
    this.#arena = new Arena(this.#board, this.#random, RULES.field, MODES.endless, 1, false);
    this.snake = new Snake(undefined, undefined, this.#arena.snakes[0]);
    this.item = new Item();
    this.#followItem();
  }

  get gameState(): GameState {
    return this.#arena.crashed.length ? GameState.LOST : GameState.PLAYING;
  }

  /**
   * Moves the snake, then checks for a wall or itself, then for the item. On the item the snake grows, and the
   * item moves. After `LOST`, or on a full board, it does nothing.
   */
  updateOneStep(): void {
    if (this.gameState === GameState.LOST || this.#arena.isFull) return;
    this.#arena.step(this.#random);
    this.#followItem();
  }

  /** The board as `map[y][x]`: 0 is open, 1 the snake and -1 the item. */
  generateMap(): number[][] {
    const board = this.#board;
    const map = Array.from({ length: board.rows }, () => new Array<number>(board.cols).fill(0));
    const mark = (cells: Cell[], value: number): void => {
      for (const cell of cells) if (board.isOpen(cell)) map[cell.y][cell.x] = value;
    };
    mark(this.snake.body, 1);
    mark(this.#arena.items, -1);
    return map;
  }

  /** Puts `item` itself in the place of a newly drawn cell, so that the arena sees a caller move it. */
  #followItem(): void {
    const { items } = this.#arena;
    if (!items[0] || items[0] === this.item) return;
    this.item.setNewLocation(items[0].x, items[0].y);
    items[0] = this.item;
  }
}
