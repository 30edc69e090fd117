import type { Cell } from '../cell.js';
import { GameError } from '../errors.js';
import type { Ending, Engine } from '../game.js';
import { deal } from './dealer.js';
import { Field } from './field.js';
import type { TetrisOptions } from './options.js';
import { cellsOf, fromActive, lowestRowOf, SHAPES, slide, toActive } from './pieces.js';
import type { ActivePiece, Piece, PieceType } from './pieces.js';
import { judgeSpin, turn, TURNS, type Spin } from './rotation.js';
import {
  HARD_DROP_GUARD_MS,
  LINES_PER_LEVEL,
  LOCK_DELAY_MS,
  LOCK_RESETS,
  MODES,
  RULE_SETS,
} from './rules.js';
import type { RuleSet } from './rules.js';
import { HARD_DROP_POINTS, isDifficult, pointsFor, SOFT_DROP_POINTS, type Clear } from './scoring.js';

export type TetrisAction =
  'left' | 'right' | 'rotate-cw' | 'rotate-ccw' | 'rotate-180' | 'soft-drop' | 'hard-drop' | 'hold';

export interface TetrisState {
  cols: number;
  rows: number;
  level: number;
  /** The visible rows, top first, without the falling piece: `.` is empty, `#` or a piece's letter filled. */
  board: string[];
  /** Null once the game is over. */
  active: ActivePiece | null;
  /** The pieces on show, soonest first. */
  next: PieceType[];
  hold: PieceType | null;
  /** Rows cleared. */
  lines: number;
  /** Pieces locked. */
  pieces: number;
  /** The time that gravity takes for one row, `speed` included. 0 is an instant fall. */
  delayMs: number;
  lastLock: { lines: number; spin: Spin } | null;
}

/** All that effects and call-outs need to know of a lock. Positions are from before the rows vanished. */
export interface Lock extends Clear {
  type: PieceType;
  cells: Cell[];
  clearedRows: number[];
  /** How far a hard drop took the piece. */
  droppedRows: number;
}

/** A direction being held. It is charged once `das` has passed; `sinceMs` is its press or its last repeat. */
interface HeldShift {
  dx: number;
  sinceMs: number;
  charged: boolean;
}

function directionOf(action: TetrisAction): number {
  return action === 'left' ? -1 : action === 'right' ? 1 : 0;
}

/**
 * One game of Tetris. Nothing here counts time down: the engine notes when things happened, and after each
 * change `#schedule` works out when the next is due. So it sleeps while nothing can move.
 */
export class TetrisEngine implements Engine<TetrisOptions, TetrisState, TetrisAction> {
  readonly cols: number;
  readonly rows: number;
  readonly rules: RuleSet;
  readonly field: Field;
  readonly goalLines: number | null;
  readonly limitMs: number | null;
  options: Required<TetrisOptions>;
  score = 0;
  level = 1;
  /** The time that gravity takes for one row, or 0 for an instant fall. */
  delayMs = 0;
  lines = 0;
  pieces = 0;
  hold: PieceType | null = null;
  canHold: boolean;
  lastLock: Lock | null = null;
  ending: Ending | null = null;
  dueMs = 0;
  /** The falling piece. It means nothing once there is an `ending`. */
  piece!: Piece;

  #dealer: Generator<PieceType, never>;
  #next: PieceType[];
  #lastClearWasDifficult = false;

  /** The newest comes first, and only that one repeats. */
  #heldShifts: HeldShift[] = [];
  #softDropHeld = false;

  #nowMs = 0;
  #fellAtMs = 0;
  #lockAtMs = 0;
  #hardDropFromMs = 0;

  #resting = false;
  #hasLanded = false;
  #resetsLeft = 0;
  #lowestRow = 0;

  constructor(options: Required<TetrisOptions>) {
    const { cols, rows, board, active } = options;
    const mode = MODES[options.mode];
    this.options = options;
    this.cols = cols;
    this.rows = rows;
    this.rules = RULE_SETS[options.rules];
    this.field = new Field(cols, rows, board?.split('/'));
    this.goalLines = mode.goalLines ?? null;
    this.limitMs = mode.limitMs ?? null;
    this.canHold = this.rules.hold;
    this.#updateGravity();
    this.#dealer = deal(options.seed, options.sequence ?? '');
    this.#next = Array.from({ length: this.rules.previews }, () => this.#dealer.next().value);
    if (active) this.#enter(fromActive(active));
    else this.#spawn();
    if (active && this.ending)
      throw new GameError('bad-option', 'active must lie on empty cells of the field');
    this.#schedule();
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

  get next(): readonly PieceType[] {
    return this.#next;
  }

  /** `.`, `#` or a piece's letter, without the falling piece. */
  cellAt(x: number, y: number): string {
    return this.field.cellAt(x, y);
  }

  tap(action: TetrisAction, nowMs: number): boolean {
    this.#nowMs = nowMs;
    const accepted = this.#perform(action);
    this.#schedule();
    return accepted;
  }

  press(action: TetrisAction, nowMs: number): boolean {
    const dx = directionOf(action);
    // A second press without a release is the system's key repeat, which the game's own replaces.
    if (dx) {
      if (this.#heldShifts.some((held) => held.dx === dx)) return false;
      this.#heldShifts.unshift({ dx, sinceMs: nowMs, charged: false });
    } else if (action === 'soft-drop') {
      if (this.#softDropHeld) return false;
      this.#softDropHeld = true;
    }
    return this.tap(action, nowMs);
  }

  release(action: TetrisAction, nowMs: number): void {
    this.#heldShifts = this.#heldShifts.filter((held) => held.dx !== directionOf(action));
    if (action === 'soft-drop') this.#softDropHeld = false;
    this.tune(this.options, nowMs);
  }

  letGo(nowMs: number): void {
    this.#heldShifts = [];
    this.release('soft-drop', nowMs);
  }

  tune(options: Required<TetrisOptions>, nowMs: number): void {
    this.options = options;
    this.#nowMs = nowMs;
    this.#updateGravity();
    this.#schedule();
  }

  /** At the same instant, the time limit comes first, then a repeat, then a fall or a lock. */
  runTimers(nowMs: number): void {
    this.#nowMs = nowMs;
    if (nowMs === this.limitMs) this.#end('goal');
    else {
      if (this.#repeatDueMs <= nowMs) this.#repeat();
      if (!this.ending && this.#gravityDueMs <= nowMs) {
        if (this.#resting) this.#lockByItself();
        else this.#fall(this.#softDropHeld);
      }
    }
    this.#schedule();
  }

  snapshot(): TetrisState {
    const { cols, rows, level, active, hold, lines, pieces, delayMs, lastLock } = this;
    return {
      cols,
      rows,
      level,
      board: this.field.toRows(),
      active,
      next: [...this.#next],
      hold,
      lines,
      pieces,
      delayMs,
      lastLock: lastLock && { lines: lastLock.lines, spin: lastLock.spin },
    };
  }

  /** The time for one row, soft drop included. */
  get #fallMs(): number {
    return this.#softDropHeld ? Math.round(this.delayMs / this.options.sdf) : this.delayMs;
  }

  /** When the piece next falls or, if it is resting, locks. */
  get #gravityDueMs(): number {
    if (!this.#resting) return this.#fellAtMs + this.#fallMs;
    return this.rules.lockDelay ? this.#lockAtMs : this.#fellAtMs + this.delayMs;
  }

  /** A blocked direction keeps its charge, and is overdue as soon as there is room. */
  get #repeatDueMs(): number {
    const held = this.#heldShifts.at(0);
    if (!held || !this.field.fits(this.piece, held.dx)) return Infinity;
    return held.sinceMs + (held.charged ? this.options.arr : this.options.das);
  }

  #updateGravity(): void {
    const { mode, level, speed } = this.options;
    const { delaysMs } = this.rules;
    this.level = MODES[mode].fixedLevel ? level : level + Math.floor(this.lines / LINES_PER_LEVEL);
    const delayMs = delaysMs[Math.min(this.level, delaysMs.length) - 1];
    this.delayMs = delayMs && Math.max(1, Math.round(delayMs / speed));
  }

  #schedule(): void {
    // A fall that a change of speed made overdue waits 1 ms, so that nothing moves during a pause.
    const gravityDueMs = Math.max(this.#gravityDueMs, this.#nowMs + 1);
    const repeatDueMs = Math.max(this.#repeatDueMs, this.#nowMs);
    this.dueMs = this.ending ? Infinity : Math.min(gravityDueMs, repeatDueMs, this.limitMs ?? Infinity);
  }

  #perform(action: TetrisAction): boolean {
    const { piece, field, rules } = this;
    switch (action) {
      case 'left':
      case 'right': {
        const shifted = slide(piece, directionOf(action), 0);
        return field.fits(shifted) && this.#steer(shifted);
      }
      case 'soft-drop':
        if (this.#resting) return false;
        this.#fall(true);
        return true;
      case 'hard-drop': {
        if (this.#nowMs < this.#hardDropFromMs) return false;
        const rows = this.dropRows;
        this.#descend(rows, HARD_DROP_POINTS);
        this.#lock(rows);
        return true;
      }
      case 'hold': {
        if (!this.canHold) return false;
        const stored = this.hold;
        this.hold = piece.shape.type;
        this.canHold = false;
        this.#spawn(stored ?? this.#takeNext());
        return true;
      }
      default: {
        const allowed = rules.kicks || action !== 'rotate-180';
        const turned = allowed && turn(field, piece, TURNS[action], rules.kicks);
        return !!turned && this.#steer(turned);
      }
    }
  }

  #repeat(): void {
    const [held] = this.#heldShifts;
    held.sinceMs = this.#nowMs;
    held.charged = true;
    // Going straight to the wall is one move. Cell by cell, it could spend every reset in an instant.
    this.#spendReset();
    do {
      this.piece = slide(this.piece, held.dx, 0);
      this.#fallIfInstant();
    } while (!this.options.arr && this.field.fits(this.piece, held.dx));
    this.#settle();
  }

  /** Makes a shift or a turn that is known to fit. */
  #steer(piece: Piece): true {
    this.#spendReset();
    this.piece = piece;
    this.#fallIfInstant();
    this.#settle();
    return true;
  }

  #spendReset(): void {
    if (this.#hasLanded) this.#resetsLeft--;
    // The lock delay stopped gravity's clock, so a piece that leaves its ledge starts a whole row's time.
    if (this.#resting && this.rules.lockDelay) this.#fellAtMs = this.#nowMs;
  }

  #fall(soft: boolean): void {
    this.#descend(1, soft ? SOFT_DROP_POINTS : 0);
    this.#fallIfInstant();
    this.#settle();
  }

  #fallIfInstant(): void {
    // Where gravity alone is instant, a held soft drop has earned nothing.
    if (!this.#fallMs) this.#descend(this.dropRows, this.delayMs && SOFT_DROP_POINTS);
  }

  #descend(rows: number, pointsPerRow: number): void {
    // A drop of no rows keeps a spin.
    if (!rows) return;
    this.piece = slide(this.piece, 0, rows);
    this.#fellAtMs = this.#nowMs;
    if (this.rules.bonuses) this.score += rows * pointsPerRow;
  }

  /** After any move: restarts the lock delay, or locks a resting piece that has no resets left. */
  #settle(): void {
    const row = lowestRowOf(this.piece);
    if (row > this.#lowestRow) {
      this.#lowestRow = row;
      this.#resetsLeft = LOCK_RESETS;
    }
    this.#resting = !this.field.fits(this.piece, 0, 1);
    this.#hasLanded ||= this.#resting;
    this.#lockAtMs = this.#nowMs + LOCK_DELAY_MS;
    if (this.rules.lockDelay && this.#resting && this.#resetsLeft <= 0) this.#lockByItself();
  }

  #lockByItself(): void {
    if (this.rules.lockDelay) this.#hardDropFromMs = this.#nowMs + HARD_DROP_GUARD_MS;
    this.#lock(0);
  }

  #lock(droppedRows: number): void {
    const { piece, field, lastLock } = this;
    const { bonuses } = this.rules;
    const lockedOut = lowestRowOf(piece) < 0;
    const spin = bonuses && !lockedOut ? judgeSpin(field, piece) : 'none';
    const fullRows = field.place(piece);
    const clearedRows = lockedOut ? [] : fullRows;
    field.clear(clearedRows);

    const lines = clearedRows.length;
    const earnsBonuses = bonuses && lines > 0;
    const difficult = isDifficult(lines, spin);
    this.lastLock = {
      type: piece.shape.type,
      cells: cellsOf(piece),
      clearedRows,
      droppedRows,
      lines,
      spin,
      backToBack: difficult && this.#lastClearWasDifficult,
      combo: earnsBonuses && lastLock?.lines ? lastLock.combo + 1 : 0,
      perfect: earnsBonuses && field.isEmpty,
    };
    if (earnsBonuses) this.#lastClearWasDifficult = difficult;
    // Scored before the rows are counted, so at the level that the piece was played on.
    this.score += pointsFor(this.lastLock) * this.level;
    this.lines += lines;
    if (lines) this.#updateGravity();
    this.pieces++;
    this.canHold = this.rules.hold;

    if (lockedOut) this.#end('top-out');
    else if (this.pieces === this.options.pieces || this.lines >= (this.goalLines ?? Infinity))
      this.#end('goal');
    else this.#spawn();
  }

  #takeNext(): PieceType {
    this.#next.push(this.#dealer.next().value);
    return this.#next.shift()!;
  }

  /** A piece appears centred just above the visible field, and drops one row into view if it can. */
  #spawn(type = this.#takeNext()): void {
    const [shape] = SHAPES[type];
    const piece: Piece = { shape, x: (this.cols - shape.boxSize) >> 1, y: -2, lastMove: 'slide' };
    this.#enter(piece);
    if (!this.ending && !this.#resting) this.#fall(false);
  }

  #enter(piece: Piece): void {
    this.piece = piece;
    this.#fellAtMs = this.#nowMs;
    this.#hasLanded = false;
    this.#lowestRow = lowestRowOf(piece);
    this.#resetsLeft = LOCK_RESETS;
    if (this.field.fits(piece)) this.#settle();
    else this.#end('top-out');
  }

  #end(reason: 'top-out' | 'goal'): void {
    this.ending = { won: reason === 'goal', reason };
  }
}
