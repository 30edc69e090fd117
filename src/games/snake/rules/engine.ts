import { shallowCopy, type Cell, type Context, type Ending, type Goal, type Random } from '../../../core.js';
import { Arena } from './arena.js';
import { Board } from './board.js';
import { copyCell } from './cells.js';
import type { Direction } from './direction.js';
import { MODES, type SnakeMode } from './modes.js';
import type { SnakeOptions } from './options.js';
import { APPLES_PER_LEVEL, RULES, type SnakeRules } from './rule-sets.js';
import { Side } from './side.js';

export interface SnakeState {
  cols: number;
  rows: number;
  level: number;
  /** Head first. After a crash it is the last legal position. Under `field`, a new segment repeats the tail. */
  body: Cell[];
  /** That of the last move, or of the first while it is awaited. Null until an arrow is pressed. */
  direction: Direction | null;
  /** In `portal` the first two are a pair, and so on. */
  apples: Cell[];
  /** In `maze` the newest is last. */
  walls: Cell[];
  /** The time between ticks, at this level and speed. */
  delayMs: number;
  /** Ticks so far, a fatal one included. */
  steps: number;
  /** The other side, in a game for two. */
  rival?: Omit<SnakeState, 'rival'> & { score: number };
}

/** `cell` is where the head now is. After a crash, that is its last legal place. */
export type SnakeEvent = { type: 'eat' | 'crash'; player: number; cell: Cell };

/** Plays an `Arena` in time: it hands each side its arrows, runs the ticks and says how the game ends. */
export class SnakeEngine {
  readonly cols: number;
  readonly rows: number;
  readonly glides: boolean;
  readonly rules: SnakeRules;
  readonly mode: SnakeMode;
  /** One, or two with a rival. Members that describe a single snake, such as `score`, describe the first. */
  sides: readonly Side[];
  steps = 0;
  /** `Infinity` until every side has pressed an arrow. */
  dueMs = Infinity;
  ending: Ending | null = null;

  private arena: Arena;
  private options: Required<SnakeOptions>;
  /** The score that wins, or `Infinity`. */
  private readonly goalScore: number;

  /** @param options - Resolved ones. */
  constructor(options: Required<SnakeOptions>, random: Random) {
    const { cols, rows, wrap, apples, goal, rival } = options;
    const board = new Board(cols, rows, wrap, options.board?.split('/'));
    this.options = options;
    this.rules = RULES[options.rules];
    this.mode = MODES[options.mode];
    this.arena = new Arena(board, random, this.rules, this.mode, apples, !!rival);
    this.cols = cols;
    this.rows = rows;
    this.glides = this.rules.glides;
    this.sides = this.arena.snakes.map((snake) => new Side(snake, this.rules));
    this.goalScore = goal ? Number(goal.split(':')[1]) : Infinity;
  }

  get board(): Board {
    return this.arena.board;
  }

  /** With portals, `apples[i]` leads to `apples[i ^ 1]`, if that is there. */
  get apples(): readonly Cell[] {
    return this.arena.items;
  }

  get walls(): readonly Cell[] {
    return this.board.walls;
  }

  get goal(): Goal | null {
    return this.options.goal ? { name: 'score', count: this.goalScore, reached: this.score } : null;
  }

  get score(): number {
    return this.sides[0].score;
  }

  get level(): number {
    return this.levelAt(this.score);
  }

  /** The side that is ahead sets the pace for both. */
  get delayMs(): number {
    const level = this.levelAt(this.topScore);
    return Math.round(this.rules.delaysMs[level - 1] / this.options.speed);
  }

  get direction(): Direction | null {
    return this.sides[0].direction;
  }

  get facing(): Direction {
    return this.sides[0].facing;
  }

  get crash(): Cell | null {
    return this.sides[0].crash;
  }

  private get topScore(): number {
    return Math.max(this.score, this.sides[1]?.score ?? 0);
  }

  segment(index: number): Cell {
    return this.sides[0].segment(index);
  }

  steer(player: number, arrow: Direction, nowMs: number): boolean {
    const { sides } = this;
    const accepted = sides[player - 1].steer(arrow);
    if (this.dueMs === Infinity && sides.every((side) => side.direction)) this.dueMs = nowMs + this.delayMs;
    return accepted;
  }

  tick({ timeMs, random, emit }: Context<unknown, SnakeEvent>): void {
    const { sides, arena } = this;
    for (const side of sides) side.beginMove();
    arena.step(random);
    for (let player = 1; player <= sides.length; player++) {
      const side = sides[player - 1];
      side.endMove(arena.crashed);
      if (side.hasGrown) emit({ type: 'eat', player, cell: copyCell(side.segment(0)) });
      if (side.crash) emit({ type: 'crash', player, cell: copyCell(side.segment(0)) });
    }
    this.steps++;
    this.dueMs = timeMs + this.delayMs;
    this.ending = this.judge();
  }

  /** For a pause. Before the first tick, the first arrow stays, since it is the direction in which the snake sets off. */
  dropTurns(): void {
    for (const side of this.sides) side.turns.splice(this.steps ? 0 : 1);
  }

  /** Scales the rest of the wait for the next tick, so that a change of speed never moves the snake by itself. */
  changeOptions(options: Required<SnakeOptions>, nowMs: number): void {
    const oldDelayMs = this.delayMs;
    this.options = options;
    this.dueMs = nowMs + Math.ceil(((this.dueMs - nowMs) * this.delayMs) / oldDelayMs);
  }

  snapshot(): SnakeState {
    const [first, second] = this.sides;
    const state = this.stateOf(first);
    if (second) state.rival = { ...this.stateOf(second), score: second.score };
    return state;
  }

  clone(): SnakeEngine {
    const copy = shallowCopy(this);
    copy.arena = this.arena.clone();
    copy.sides = this.sides.map((side, index) => side.clone(copy.arena.snakes[index]));
    return copy;
  }

  /** The same game as player 2 sees it, for reading only. */
  swapped(): SnakeEngine {
    const view = shallowCopy(this);
    view.sides = [...this.sides].reverse();
    view.ending &&= view.judge();
    return view;
  }

  private stateOf(side: Side): SnakeState {
    const { cols, rows, delayMs, steps } = this;
    const { length, direction, score } = side;
    const level = this.levelAt(score);
    const body = Array.from({ length }, (_, i) => copyCell(side.segment(i)));
    const apples = this.apples.map(copyCell);
    const walls = this.walls.map(copyCell);
    return { cols, rows, level, body, direction, apples, walls, delayMs, steps };
  }

  private levelAt(score: number): number {
    return Math.min(this.options.level + Math.floor(score / APPLES_PER_LEVEL), this.rules.delaysMs.length);
  }

  /** A crash comes first. Without one, the goal or a full board goes to the side that is ahead. */
  private judge(): Ending | null {
    const { crash, score } = this.sides[0];
    const rival = this.sides[1] as Side | undefined;
    if (rival?.crash) return { won: !crash, reason: crash ? 'draw' : 'knockout' };
    if (crash) return { won: false, reason: this.board.isOpen(crash) ? 'self' : 'wall' };
    const reachedGoal = this.topScore >= this.goalScore;
    if (!reachedGoal && !this.arena.isFull) return null;
    if (score === rival?.score) return { won: false, reason: 'draw' };
    return { won: score === this.topScore, reason: reachedGoal ? 'goal' : 'full' };
  }
}
