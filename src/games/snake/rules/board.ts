import { shallowCopy, type Cell } from '../../../core.js';
import { isSameCell } from './cells.js';
import { DIRECTIONS, step, type Direction } from './direction.js';

/** The size, the edges and the walls. */
export class Board {
  readonly cols: number;
  readonly rows: number;
  readonly wrap: boolean;
  walls: Cell[] = [];
  /** Those of `walls` that came during the game, in order. */
  addedWalls: Cell[] = [];
  /** Where the game begins: the largest connected open area, or the first of them in reading order. */
  readonly area: Cell[] = [];

  /** By cell index: 0 for a wall, else the number of the connected area that the cell is in. */
  private areaNumbers: number[];
  private playedAreaNumber = 0;

  /** @param lines - One string a row, with `#` for a wall. */
  constructor(cols: number, rows: number, wrap = false, lines?: string[]) {
    this.cols = cols;
    this.rows = rows;
    this.wrap = wrap;
    const numbers = (this.areaNumbers = new Array<number>(cols * rows).fill(0));
    const isWall = ({ x, y }: Cell): boolean => lines?.[y][x] === '#';
    for (let index = 0; index < numbers.length; index++) {
      const first = this.cellAt(index);
      if (isWall(first)) this.walls.push(first);
      else if (!numbers[index]) {
        const area = [first];
        numbers[index] = index + 1;
        for (const cell of area) {
          for (const direction of DIRECTIONS) {
            const next = this.neighbour(cell, direction);
            if (!this.contains(next) || isWall(next) || numbers[this.indexOf(next)]) continue;
            numbers[this.indexOf(next)] = index + 1;
            area.push(next);
          }
        }
        if (area.length > this.area.length) {
          this.area = area;
          this.playedAreaNumber = index + 1;
        }
      }
    }
  }

  /** How many cells of the area are still open. */
  get openCells(): number {
    return this.area.length - this.addedWalls.length;
  }

  /** The wall must leave the area in one piece. */
  addWall(cell: Cell): void {
    this.walls.push(cell);
    this.addedWalls.push(cell);
    this.areaNumbers[this.indexOf(cell)] = 0;
  }

  /** The steps between two cells, if nothing were in the way. */
  distance(from: Cell, to: Cell): number {
    const along = (steps: number, side: number): number =>
      this.wrap ? Math.min(steps, side - steps) : steps;
    return along(Math.abs(from.x - to.x), this.cols) + along(Math.abs(from.y - to.y), this.rows);
  }

  indexOf({ x, y }: Cell): number {
    return y * this.cols + x;
  }

  cellAt(index: number): Cell {
    return { x: index % this.cols, y: Math.floor(index / this.cols) };
  }

  /** Whether the cell is in the area that is played. */
  isOpen(cell: Cell): boolean {
    return this.contains(cell) && this.areaNumbers[this.indexOf(cell)] === this.playedAreaNumber;
  }

  /** The next cell that way. Unless the edges join, it may be off the board. */
  neighbour(cell: Cell, direction: Direction): Cell {
    const next = step(cell, direction);
    return this.wrap ? { x: (next.x + this.cols) % this.cols, y: (next.y + this.rows) % this.rows } : next;
  }

  /** The next cell that way, if a snake could be there. */
  openNeighbour(cell: Cell, direction: Direction): Cell | null {
    const next = this.neighbour(cell, direction);
    return this.isOpen(next) ? next : null;
  }

  /** The way from a cell to a neighbour of it. */
  directionBetween(from: Cell, to: Cell): Direction {
    return DIRECTIONS.find((direction) => isSameCell(this.neighbour(from, direction), to))!;
  }

  clone(): Board {
    const copy = shallowCopy(this);
    copy.walls = this.walls.slice();
    copy.addedWalls = this.addedWalls.slice();
    copy.areaNumbers = this.areaNumbers.slice();
    return copy;
  }

  private contains({ x, y }: Cell): boolean {
    return x >= 0 && y >= 0 && x < this.cols && y < this.rows;
  }
}
