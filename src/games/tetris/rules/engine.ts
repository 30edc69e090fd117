import { shallowCopy } from '../../../core/copy.js';
import { GameError } from '../../../core/errors.js';
import type { Ending, Goal } from '../../../core/game.js';
import { attackFor, MAX_RISING_ROWS } from './attack.js';
import { Bag } from './bag.js';
import { Dig } from './dig.js';
import { Field } from './field.js';
import { finesseFaults, finesseTable, type FinesseTable } from './finesse.js';
import { Garbage } from './garbage.js';
import { directionOf, HeldKeys } from './held-keys.js';
import { LockDelay } from './lock-delay.js';
import { handlingOf, type Handling, type TetrisOptions } from './options.js';
import { cellsOf, fromActive, lowestRowOf, slide, spawnPiece, toActive } from './pieces.js';
import type { ActivePiece, Piece, PieceType } from './pieces.js';
import { judgeSpin, turn, TURNS, type Spin } from './rotation.js';
import { HARD_DROP_GUARD_MS, LINES_PER_LEVEL, MODES, RULE_SETS } from './rule-sets.js';
import type { RuleSet } from './rule-sets.js';
import { HARD_DROP_POINTS, pointsFor, SOFT_DROP_POINTS, withoutBonuses } from './scoring.js';
import type { Lock, PlayerAction, TetrisAction, TetrisState } from './state.js';
import { parseGoal, Tally, type GoalName } from './tally.js';

export type { Lock, TetrisAction, TetrisState };

/** A game of Tetris for one or for two. Painters and bots read its sides. */
export interface TetrisSides {
  /** One for each player. */
  readonly sides: readonly TetrisEngine[];
  readonly ending: Ending | null;
  /** When the rules next act by themselves, or `Infinity`. */
  readonly dueMs: number;
  /** Does all that is due by now. */
  tick(nowMs: number): void;
  /** Lets a player's input take effect on the other side. */
  exchange?(nowMs: number): void;
  /** The same game as player 2 sees it, for reading only. */
  swapped?(): TetrisSides;
  snapshot(): TetrisState;
  clone(): TetrisSides;
}

/**
 * One side's game of Tetris. Nothing here counts time down: the engine notes when things happened, and after each
 * change `schedule` works out when the next is due. So it does no work while nothing can move.
 */
export class TetrisEngine implements TetrisSides {
  sides: readonly TetrisEngine[] = [this];
  readonly player: number;
  readonly cols: number;
  readonly rows: number;
  /** With `noHold` applied. */
  readonly rules: RuleSet;
  field: Field;
  tally = new Tally();
  garbage: Garbage;
  /** The rows that end the mode, unless a goal has taken their place. */
  readonly goalLines: number | null;
  readonly limitMs: number | null;
  next: PieceType[];
  options: Required<TetrisOptions>;
  level = 1;
  /** The time that gravity takes for one row, or 0 for an instant fall. */
  delayMs = 0;
  pieces = 0;
  hold: PieceType | null = null;
  canHold: boolean;
  lastLock: Lock | null = null;
  /** Locks that have not been emitted as events yet. */
  newLocks: Lock[] | null = null;
  ending: Ending | null = null;
  dueMs = 0;
  /** The falling piece. It means nothing once there is an `ending`. */
  piece!: Piece;
  lockDelay!: LockDelay;
  /** A hard drop before this time is refused. */
  hardDropFromMs = 0;

  private bag: Bag;
  private goalOption: { name: GoalName; count: number } | null;
  private dig?: Dig;
  private finesse: FinesseTable;
  private handling: Handling;
  private held = new HeldKeys();
  /** Shift and turn presses spent on this piece. */
  private steeringPresses = 0;

  private nowMs = 0;
  private fellAtMs = 0;

  constructor(options: Required<TetrisOptions>, player = 1) {
    const { cols, rows, board, active, goal } = options;
    const mode = MODES[options.mode];
    this.player = player;
    this.options = options;
    this.handling = handlingOf(options, player);
    this.cols = cols;
    this.rows = rows;
    this.rules = options.noHold ? { ...RULE_SETS[options.rules], hold: false } : RULE_SETS[options.rules];
    this.field = new Field(cols, rows, board?.split('/'));
    this.garbage = new Garbage(options.seed, cols);
    this.finesse = finesseTable(cols, this.rules.kicks);
    this.goalOption = goal ? parseGoal(goal) : null;
    if (mode.digs) {
      this.dig = new Dig(options, this.goalOption!.count);
      this.raiseGarbage();
    }
    this.goalLines = goal ? null : (mode.goalLines ?? null);
    this.limitMs = mode.limitMs ?? null;
    this.canHold = this.rules.hold;
    this.updateGravity();
    this.bag = new Bag(options.seed, options.sequence ?? '');
    this.next = Array.from({ length: this.rules.previews }, () => this.bag.draw());
    if (active) {
      this.enter(fromActive(active));
      // Finesse is measured from where pieces appear, so this one is exempt.
      this.steeringPresses = -Infinity;
    } else this.spawn();
    if (active && this.ending)
      throw new GameError('bad-option', 'active must lie on empty cells of the field');
    this.schedule();
  }

  get score(): number {
    return this.tally.counts.score;
  }

  get lines(): number {
    return this.tally.counts.lines;
  }

  get goal(): Goal | null {
    if (this.goalOption) return { ...this.goalOption, reached: this.tally.counts[this.goalOption.name] };
    return MODES[this.options.mode].timed
      ? { name: 'lines', count: this.goalLines!, reached: this.lines }
      : null;
  }

  /** Rows that wait to rise. */
  get incoming(): number {
    return this.garbage.waitingRows;
  }

  get steps(): number {
    return this.pieces;
  }

  get active(): ActivePiece | null {
    return this.ending ? null : toActive(this.piece);
  }

  /** How far below the falling piece its ghost is. */
  get dropRows(): number {
    return this.ending ? 0 : this.field.dropRows(this.piece);
  }

  /** `.`, `#` or a piece's letter, without the falling piece. */
  cellAt(x: number, y: number): string {
    return this.field.cellAt(x, y);
  }

  /** The spin that a piece would count as if it locked where it is. */
  spinOf(piece: Piece): Spin {
    return this.rules.bonuses && lowestRowOf(piece) >= 0 ? judgeSpin(this.field, piece) : 'none';
  }

  tap(action: PlayerAction, nowMs: number): boolean {
    this.nowMs = nowMs;
    this.tally.presses++;
    const accepted = this.perform(action);
    this.schedule();
    return accepted;
  }

  press(action: PlayerAction, nowMs: number): boolean {
    return this.held.press(action, nowMs) && this.tap(action, nowMs);
  }

  release(action: PlayerAction, nowMs: number): void {
    this.held.release(action);
    this.nowMs = nowMs;
    this.schedule();
  }

  releaseAll(nowMs: number): void {
    this.held = new HeldKeys();
    this.nowMs = nowMs;
    this.schedule();
  }

  changeOptions(options: Required<TetrisOptions>, nowMs: number): void {
    this.options = options;
    this.handling = handlingOf(options, this.player);
    this.nowMs = nowMs;
    this.updateGravity();
    this.schedule();
  }

  /** At the same instant, the time limit comes first, then a repeat, then a fall or a lock. */
  tick(nowMs: number): void {
    this.nowMs = nowMs;
    while (this.dueMs <= nowMs) {
      if (nowMs === this.limitMs) this.end(this.goalOption ? 'time' : 'goal');
      else {
        if (this.repeatDueMs <= nowMs) this.repeat();
        if (!this.ending && this.gravityDueMs <= nowMs) {
          if (this.lockDelay.resting) this.lockByItself();
          else this.fall(this.held.softDrop);
        }
      }
      this.schedule();
    }
  }

  clone(): TetrisEngine {
    const copy = shallowCopy(this);
    copy.sides = [copy];
    copy.field = this.field.clone();
    copy.tally = this.tally.clone();
    copy.garbage = this.garbage.clone();
    copy.next = this.next.slice();
    copy.bag = this.bag.clone();
    copy.dig = this.dig?.clone();
    copy.held = this.held.clone();
    copy.lockDelay = this.lockDelay.clone();
    return copy;
  }

  snapshot(): TetrisState {
    const { cols, rows, level, active, hold, lines, pieces, delayMs, lastLock } = this;
    return {
      cols,
      rows,
      level,
      board: this.field.toRows(),
      active,
      next: [...this.next],
      hold,
      lines,
      pieces,
      delayMs,
      lastLock: lastLock && { lines: lastLock.lines, spin: lastLock.spin },
      attack: this.tally.attack,
      incoming: this.incoming,
      finesseFaults: this.tally.finesseFaults,
    };
  }

  /** The time for one row, soft drop included. */
  get fallMs(): number {
    return this.held.softDrop ? Math.round(this.delayMs / this.handling.sdf) : this.delayMs;
  }

  /** When the piece next falls or, if it is resting, locks. */
  private get gravityDueMs(): number {
    if (!this.lockDelay.resting) return this.fellAtMs + this.fallMs;
    return this.rules.lockDelay ? this.lockDelay.dueMs : this.fellAtMs + this.delayMs;
  }

  /** A held direction that is blocked keeps its timer, so it repeats as soon as there is room. */
  private get repeatDueMs(): number {
    const held = this.held.shift;
    if (!held || !this.field.fits(this.piece, held.dx)) return Infinity;
    return held.sinceMs + (held.charged ? this.handling.arr : this.handling.das);
  }

  /** Whether the game asks for more than placing its pieces, so that running out of them loses. */
  private get hasOtherEnd(): boolean {
    return !!this.goalOption || this.options.mode !== 'endless';
  }

  private get reachedGoal(): boolean {
    const goal = this.goalOption;
    return !!goal && this.tally.counts[goal.name] >= goal.count;
  }

  private updateGravity(): void {
    const { mode, level, speed } = this.options;
    const { delaysMs } = this.rules;
    this.level = MODES[mode].fixedLevel ? level : level + Math.floor(this.lines / LINES_PER_LEVEL);
    const delayMs = delaysMs[Math.min(this.level, delaysMs.length) - 1];
    this.delayMs = delayMs && Math.max(1, Math.round(delayMs / speed));
  }

  private schedule(): void {
    // A soft drop can reach a score between two locks.
    if (!this.ending && this.reachedGoal) this.end('goal');
    // A fall that a change of speed made overdue waits 1 ms, so that nothing moves during a pause.
    const gravityDueMs = Math.max(this.gravityDueMs, this.nowMs + 1);
    const repeatDueMs = Math.max(this.repeatDueMs, this.nowMs);
    this.dueMs = this.ending ? Infinity : Math.min(gravityDueMs, repeatDueMs, this.limitMs ?? Infinity);
  }

  private perform(action: PlayerAction): boolean {
    const { piece, field, rules } = this;
    switch (action) {
      case 'left':
      case 'right': {
        this.steeringPresses++;
        const shifted = slide(piece, directionOf(action), 0);
        return field.fits(shifted) && this.steer(shifted);
      }
      case 'soft-drop':
        if (this.lockDelay.resting) return false;
        this.fall(true);
        return true;
      case 'hard-drop':
      case 'force-drop': {
        if (action === 'hard-drop' && this.nowMs < this.hardDropFromMs) return false;
        const rows = this.dropRows;
        this.descend(rows, HARD_DROP_POINTS);
        this.lock(rows);
        return true;
      }
      case 'hold': {
        if (!this.canHold) return false;
        const stored = this.hold;
        this.hold = piece.shape.type;
        this.canHold = false;
        this.spawn(stored ?? this.takeNext());
        return true;
      }
      default: {
        this.steeringPresses++;
        const allowed = rules.kicks || action !== 'rotate-180';
        const turned = allowed && turn(field, piece, TURNS[action], rules.kicks);
        return !!turned && this.steer(turned);
      }
    }
  }

  private repeat(): void {
    const held = this.held.shift!;
    held.sinceMs = this.nowMs;
    held.charged = true;
    // Going straight to the wall is one move. Cell by cell, it could spend every reset in an instant.
    this.spendReset();
    do {
      this.piece = slide(this.piece, held.dx, 0);
      this.fallIfInstant();
    } while (!this.handling.arr && this.field.fits(this.piece, held.dx));
    this.settle();
  }

  /** Makes a shift or a turn that is known to fit. */
  private steer(piece: Piece): true {
    this.spendReset();
    this.piece = piece;
    this.fallIfInstant();
    this.settle();
    return true;
  }

  private spendReset(): void {
    this.lockDelay.spendReset();
    // The lock delay stopped gravity's clock, so a piece that leaves its ledge starts a whole row's time.
    if (this.lockDelay.resting && this.rules.lockDelay) this.fellAtMs = this.nowMs;
  }

  private fall(soft: boolean): void {
    this.descend(1, soft ? SOFT_DROP_POINTS : 0);
    this.fallIfInstant();
    this.settle();
  }

  private fallIfInstant(): void {
    // If gravity is instant anyway, a held soft drop earns no points.
    if (!this.fallMs) this.descend(this.dropRows, this.delayMs && SOFT_DROP_POINTS);
  }

  private descend(rows: number, pointsPerRow: number): void {
    // A drop of no rows keeps a spin.
    if (!rows) return;
    this.piece = slide(this.piece, 0, rows);
    this.fellAtMs = this.nowMs;
    if (this.rules.bonuses) this.tally.counts.score += rows * pointsPerRow;
  }

  /** After any move: restarts the lock delay, or locks a resting piece that has no resets left. */
  private settle(): void {
    const { piece } = this;
    this.lockDelay.restart(lowestRowOf(piece), !this.field.fits(piece, 0, 1), this.nowMs);
    if (this.rules.lockDelay && this.lockDelay.isSpent) this.lockByItself();
  }

  private lockByItself(): void {
    if (this.rules.lockDelay) this.hardDropFromMs = this.nowMs + HARD_DROP_GUARD_MS;
    this.lock(0);
  }

  private lock(droppedRows: number): void {
    const { piece, field, tally } = this;
    const { bonuses } = this.rules;
    const lockedOut = lowestRowOf(piece) < 0;
    const spin = this.spinOf(piece);
    tally.finesseFaults += finesseFaults(field, piece, this.steeringPresses, this.finesse);
    const fullRows = field.place(piece);
    const clearedRows = lockedOut ? [] : fullRows;
    const lines = clearedRows.length;
    const garbageRows = lines && clearedRows.filter((row) => field.hasGarbage(row)).length;
    field.clear(clearedRows);

    const achieved = tally.add(lines, garbageRows, spin, lines > 0 && field.isEmpty);
    const attack = attackFor(achieved);
    const { backToBack, combo, perfect } = bonuses ? achieved : withoutBonuses(achieved);
    const lock = (this.lastLock = {
      type: piece.shape.type,
      cells: cellsOf(piece),
      clearedRows,
      droppedRows,
      lines,
      spin,
      backToBack,
      combo,
      perfect,
      attack,
      sentRows: this.garbage.counter(attack),
      risenRows: 0,
    });
    this.newLocks = this.newLocks ? [...this.newLocks, lock] : [lock];
    // Scored before the level rises, so at the one that the piece was played on.
    tally.counts.score += pointsFor(lock) * this.level;
    if (lines) this.updateGravity();
    this.pieces++;
    this.canHold = this.rules.hold;

    if (lockedOut) this.end('top-out');
    else if (this.reachedGoal || this.lines >= (this.goalLines ?? Infinity)) this.end('goal');
    else if (this.pieces === this.options.pieces) this.end(this.hasOtherEnd ? 'pieces' : 'goal');
    else if (!lines && (this.dig || this.incoming)) lock.risenRows = this.raiseGarbage();
    if (!this.ending) this.spawn();
  }

  /** Returns how many rows rose. */
  private raiseGarbage(): number {
    const holes = this.dig?.refill(this.tally.counts.garbage) ?? this.garbage.take(MAX_RISING_ROWS);
    for (const hole of holes) if (!this.field.raise(hole)) this.end('top-out');
    return holes.length;
  }

  private takeNext(): PieceType {
    this.next.push(this.bag.draw());
    return this.next.shift()!;
  }

  /** A piece appears centred just above the visible field, and drops one row into view if it can. */
  private spawn(type = this.takeNext()): void {
    this.steeringPresses = 0;
    this.enter(spawnPiece(type, this.cols));
    if (!this.ending && !this.lockDelay.resting) this.fall(false);
  }

  private enter(piece: Piece): void {
    this.piece = piece;
    this.fellAtMs = this.nowMs;
    this.lockDelay = new LockDelay();
    if (this.field.fits(piece)) this.settle();
    else this.end('top-out');
  }

  private end(reason: Ending['reason']): void {
    this.ending = { won: reason === 'goal', reason };
  }
}
