import { lowestRowOf, type Piece } from './pieces.js';

export const EMPTY = '.';

/** Rows above the visible field. New pieces appear in the lowest two, and all of them keep their blocks. */
const HIDDEN_ROWS = 20;

/** The well and the blocks that have settled in it. Row 0 is the top visible one. */
export class Field {
  readonly cols: number;
  readonly rows: number;
  /** No block lies above this row, so drops and scans skip the air. */
  topRow: number;

  /** A row is replaced and never changed, which lets copies share it. */
  #grid: (readonly string[])[];
  #emptyRow: readonly string[];

  /** @param stack - The bottom rows, top first. */
  constructor(cols: number, rows: number, stack: readonly (readonly string[])[]) {
    this.cols = cols;
    this.rows = rows;
    this.topRow = rows - stack.length;
    this.#emptyRow = [...EMPTY.repeat(cols)];
    this.#grid = Array(HIDDEN_ROWS + this.topRow)
      .fill(this.#emptyRow)
      .concat(stack);
  }

  get isEmpty(): boolean {
    return this.#grid.every((row) => row === this.#emptyRow || row.every((mark) => mark === EMPTY));
  }

  copy(): Field {
    return new Field(this.cols, this.rows, this.#grid.slice(HIDDEN_ROWS + this.topRow));
  }

  /** Walls and floor read as `#`. */
  cellAt(x: number, y: number): string {
    return x >= 0 && x < this.cols && y >= -HIDDEN_ROWS && y < this.rows
      ? this.#grid[HIDDEN_ROWS + y][x]
      : '#';
  }

  isFilled(x: number, y: number): boolean {
    return this.cellAt(x, y) !== EMPTY;
  }

  /** Whether there is room for the piece, once moved by `dx` and `dy`. */
  fits({ shape, x, y }: Piece, dx = 0, dy = 0): boolean {
    for (const cell of shape.cells) if (this.isFilled(x + dx + cell.x, y + dy + cell.y)) return false;
    return true;
  }

  /** How far the piece can fall. */
  dropRows(piece: Piece): number {
    let rows = Math.max(0, this.topRow - 1 - lowestRowOf(piece));
    while (this.fits(piece, 0, rows + 1)) rows++;
    return rows;
  }

  /** Makes the piece part of the field, and returns the rows that it fills, top first. */
  place({ shape, x, y }: Piece): number[] {
    const fullRows = [];
    for (const cell of shape.cells) {
      const rowY = y + cell.y;
      const row = this.#grid[HIDDEN_ROWS + rowY].slice();
      row[x + cell.x] = shape.type;
      this.#grid[HIDDEN_ROWS + rowY] = row;
      this.topRow = Math.min(this.topRow, rowY);
      if (!row.includes(EMPTY)) fullRows.push(rowY);
    }
    return fullRows;
  }

  /** Removes rows, given top first. Those above come down whole: no block falls into a hole. */
  clear(fullRows: readonly number[]): void {
    for (const y of fullRows) {
      this.#grid.splice(HIDDEN_ROWS + y, 1);
      this.#grid.unshift(this.#emptyRow);
      this.topRow++;
    }
  }

  /** The visible rows, top first. */
  toRows(): string[] {
    return this.#grid.slice(HIDDEN_ROWS).map((row) => row.join(''));
  }
}
