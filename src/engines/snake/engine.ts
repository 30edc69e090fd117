import type { Cell } from '../cell.js';
import type { Ending, Engine } from '../game.js';
import { Random } from '../random.js';
import type { Board } from './board.js';
import { copyCell } from './cells.js';
import { opposite, type Direction } from './direction.js';
import { GameState, Level } from './level.js';
import type { SnakeOptions } from './options.js';
import { APPLES_PER_LEVEL, RULES, type SnakeRules } from './rules.js';

export interface SnakeState {
  cols: number;
  rows: number;
  level: number;
  /** Head first. After a crash it is the last legal position. Under `field`, a new segment repeats the tail. */
  body: Cell[];
  /** That of the last move, or of the first while it is awaited. Null until an arrow is pressed. */
  direction: Direction | null;
  apples: Cell[];
  walls: Cell[];
  /** The time between ticks, at this level and speed. */
  delayMs: number;
  /** Ticks so far, a fatal one included. */
  steps: number;
}

/** Plays a `Level` in time: it takes the arrows, hands the snake one turn a tick and keeps the score. */
export class SnakeEngine implements Engine<SnakeOptions, SnakeState, Direction> {
  readonly cols: number;
  readonly rows: number;
  readonly wrap: boolean;
  readonly glides: boolean;
  readonly apples: readonly Cell[];
  readonly walls: readonly Cell[];
  readonly board: Board;
  readonly rules: SnakeRules;
  steps = 0;
  /** `Infinity` until the first arrow. */
  dueMs = Infinity;
  ending: Ending | null = null;
  /** The cell that the tail left in the last tick, or null if it stayed. */
  vacated: Cell | null = null;
  /** The cell that the snake ran into, which may be off the board. */
  crash: Cell | null = null;

  #model: Level;
  #options: Required<SnakeOptions>;
  #turns: Direction[] = [];

  /** @param options - Resolved ones. */
  constructor(options: Required<SnakeOptions>) {
    const { cols, rows, wrap, apples, seed } = (this.#options = options);
    const rules = (this.rules = RULES[options.rules]);
    const lines = options.board?.split('/');
    this.#model = new Level(cols, rows, new Random(seed), { rules, apples, wrap, lines });
    this.cols = cols;
    this.rows = rows;
    this.wrap = wrap;
    this.glides = rules.glides;
    this.board = this.#model.board;
    this.apples = this.#model.items;
    this.walls = this.board.walls;
  }

  get length(): number {
    return this.#model.snake.length;
  }

  get score(): number {
    return this.length - this.rules.startLength;
  }

  get level(): number {
    const earned = Math.floor(this.score / APPLES_PER_LEVEL);
    return Math.min(this.#options.level + earned, this.rules.delaysMs.length);
  }

  get delayMs(): number {
    return Math.round(this.rules.delaysMs[this.level - 1] / this.#options.speed);
  }

  /** That of the last move, or of the first while it is awaited. Null until an arrow is pressed. */
  get direction(): Direction | null {
    if (this.steps) return this.#model.snake.direction;
    return this.dueMs < Infinity ? this.facing : null;
  }

  /** Where the next tick would go. */
  get facing(): Direction {
    return this.#turns[0] ?? this.#model.snake.direction;
  }

  /** 0 is the head. The model's snake moves into a crash, so the last legal position is one segment back. */
  segment(index: number): Cell {
    return this.#model.snake.segment(this.crash ? index + 1 : index);
  }

  tap(arrow: Direction, nowMs: number): boolean {
    const starts = this.dueMs === Infinity;
    if (starts) this.dueMs = nowMs + this.delayMs;
    return this.#turn(arrow) || starts;
  }

  runTimers(nowMs: number): void {
    const { snake } = this.#model;
    const tail = snake.segment(snake.length - 1);
    snake.heading = this.facing;
    this.#turns.shift();
    this.#model.updateOneStep();
    this.steps++;
    this.dueMs = nowMs + this.delayMs;
    if (this.#model.gameState === GameState.LOST) {
      this.crash = snake.head;
      this.ending = { won: false, reason: this.board.isOpen(this.crash) ? 'self' : 'wall' };
    } else if (!this.apples.length) this.ending = { won: true, reason: 'full' };
    this.vacated = this.segment(snake.length - 1) === tail ? null : tail;
  }

  /** The first move is no turn but the direction that the snake holds, so a pause keeps it. */
  letGo(): void {
    this.#turns.splice(this.steps ? 0 : 1);
  }

  /** The wait for the next tick stays as far along as it was: a change of speed never moves the snake. */
  tune(options: Required<SnakeOptions>, nowMs: number): void {
    const oldDelayMs = this.delayMs;
    this.#options = options;
    this.dueMs = nowMs + Math.ceil(((this.dueMs - nowMs) * this.delayMs) / oldDelayMs);
  }

  snapshot(): SnakeState {
    const { cols, rows, level, length, direction, delayMs, steps } = this;
    const body = Array.from({ length }, (_, i) => copyCell(this.segment(i)));
    const apples = this.apples.map(copyCell);
    const walls = this.walls.map(copyCell);
    return { cols, rows, level, body, direction, apples, walls, delayMs, steps };
  }

  #turn(arrow: Direction): boolean {
    const { queuedTurns } = this.rules;
    if (!queuedTurns) this.#turns = [];
    const before = this.#turns.at(-1) ?? this.#model.snake.direction;
    // A lone head that has not moved yet has no way back.
    if (arrow === opposite(before) && (this.steps || this.length > 1)) return false;
    if (queuedTurns && (arrow === before || this.#turns.length === queuedTurns)) return false;
    this.#turns.push(arrow);
    return true;
  }
}
