import { shallowCopy } from '../../../core/copy.js';
import { lowestRowOf, type Piece } from './pieces.js';

/** The character codes of `.` and `#`. */
const EMPTY = 46;
const GARBAGE = 35;

/** Rows above the visible field. New pieces appear in the lowest two, and all of them keep their blocks. */
const HIDDEN_ROWS = 20;

/** The well and the blocks that have settled in it. Row 0 is the top visible one. */
export class Field {
  readonly cols: number;
  readonly rows: number;
  /** No block lies above this row, so drops and scans skip the air. */
  topRow: number;

  /** Each cell's character code, row after row. */
  private cells: Uint8Array;

  /** @param stack - The bottom rows, top first. */
  constructor(cols: number, rows: number, stack: readonly string[] = []) {
    this.cols = cols;
    this.rows = rows;
    this.topRow = rows - stack.length;
    this.cells = new Uint8Array(this.startOf(rows)).fill(EMPTY);
    this.cells.set(
      [...stack.join('')].map((mark) => mark.charCodeAt(0)),
      this.startOf(this.topRow),
    );
  }

  get isEmpty(): boolean {
    let i = this.startOf(this.topRow);
    while (this.cells[i] === EMPTY) i++;
    return i === this.cells.length;
  }

  /** Takes on the blocks of another field of the same size. */
  copyFrom(other: Field): void {
    this.cells.set(other.cells);
    this.topRow = other.topRow;
  }

  cellAt(x: number, y: number): string {
    return this.contains(x, y) ? String.fromCharCode(this.cells[this.startOf(y) + x]) : '#';
  }

  /** Walls and floor count as filled. */
  isFilled(x: number, y: number): boolean {
    return !this.contains(x, y) || this.cells[this.startOf(y) + x] !== EMPTY;
  }

  /** Whether there is room for the piece, once moved by `dx` and `dy`. */
  fits(piece: Piece, dx = 0, dy = 0): boolean {
    const { cells, left, right } = piece.shape;
    const x = piece.x + dx;
    const y = piece.y + dy;
    const bottom = lowestRowOf(piece) + dy;
    if (x + left < 0 || x + right >= this.cols || y + cells[0].y < -HIDDEN_ROWS || bottom >= this.rows)
      return false;
    if (bottom < this.topRow) return true;
    const corner = this.startOf(y) + x;
    for (let i = 0; i < 4; i++)
      if (this.cells[corner + cells[i].y * this.cols + cells[i].x] !== EMPTY) return false;
    return true;
  }

  /** How far a piece that fits can fall. */
  dropRows({ shape, x, y }: Piece): number {
    const { cells, cols, topRow, rows } = this;
    let fewest = rows + HIDDEN_ROWS;
    // Each block falls down its own column, and the first to meet something stops the piece.
    for (let i = 0; i < 4; i++) {
      const block = shape.cells[i];
      const from = y + block.y + 1;
      let row = Math.max(from, topRow);
      for (let at = this.startOf(row) + x + block.x; row < rows && cells[at] === EMPTY; at += cols) row++;
      fewest = Math.min(fewest, row - from);
    }
    return fewest;
  }

  /** Makes the piece part of the field, and returns the rows that it fills, top first. */
  place({ shape, x, y }: Piece): number[] {
    const { cells } = shape;
    const mark = shape.type.charCodeAt(0);
    for (let i = 0; i < 4; i++) this.cells[this.startOf(y + cells[i].y) + x + cells[i].x] = mark;
    this.topRow = Math.min(this.topRow, y + cells[0].y);
    const fullRows = [];
    for (let row = y + cells[0].y; row <= y + cells[3].y; row++)
      if (!this.holds(row, EMPTY)) fullRows.push(row);
    return fullRows;
  }

  /** Removes rows, given top first. Those above come down whole: no block falls into a hole. */
  clear(fullRows: readonly number[]): void {
    for (const row of fullRows) {
      const top = this.startOf(this.topRow);
      this.cells.copyWithin(top + this.cols, top, this.startOf(row)).fill(EMPTY, top, top + this.cols);
      this.topRow++;
    }
  }

  /** Pushes a row of garbage in from below. False if that pushed a block out of the top hidden row. */
  raise(hole: number): boolean {
    const fitted = this.cells.subarray(0, this.cols).every((cell) => cell === EMPTY);
    const start = this.startOf(this.rows - 1);
    this.cells.copyWithin(0, this.cols).fill(GARBAGE, start);
    this.cells[start + hole] = EMPTY;
    this.topRow = Math.max(-HIDDEN_ROWS, this.topRow - 1);
    return fitted;
  }

  /** Whether the row has a block that came from no piece. */
  hasGarbage(y: number): boolean {
    return this.holds(y, GARBAGE);
  }

  /** The visible rows, top first. */
  toRows(): string[] {
    return Array.from({ length: this.rows }, (_, y) =>
      String.fromCharCode(...this.cells.subarray(this.startOf(y), this.startOf(y + 1))),
    );
  }

  clone(): Field {
    const copy = shallowCopy(this);
    copy.cells = this.cells.slice();
    return copy;
  }

  private startOf(y: number): number {
    return (HIDDEN_ROWS + y) * this.cols;
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && x < this.cols && y >= -HIDDEN_ROWS && y < this.rows;
  }

  private holds(y: number, code: number): boolean {
    const start = this.startOf(y);
    for (let x = 0; x < this.cols; x++) if (this.cells[start + x] === code) return true;
    return false;
  }
}
