import { shallowCopy, type Cell } from '../../../core.js';
import { isSameCell } from './cells.js';
import { DIRECTIONS, step, type Direction } from './direction.js';

const WALL = 0;
const UNVISITED = -1;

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

  /** By cell index: `WALL`, or the number of the connected area that the cell is in. */
  private areaNumbers: Int32Array;
  private playedAreaNumber = 0;

  /** @param lines - One string a row, with `#` for a wall. */
  constructor(cols: number, rows: number, wrap = false, lines?: string[]) {
    this.cols = cols;
    this.rows = rows;
    this.wrap = wrap;
    this.areaNumbers = new Int32Array(cols * rows).fill(UNVISITED);
    lines?.forEach((line, y) => {
      for (let x = line.indexOf('#'); x >= 0; x = line.indexOf('#', x + 1)) {
        this.walls.push({ x, y });
        this.areaNumbers[y * cols + x] = WALL;
      }
    });
    for (let index = 0; index < cols * rows; index++) {
      if (this.areaNumbers[index] !== UNVISITED) continue;
      const area = this.fillArea(index, index + 1);
      if (area.length <= this.area.length) continue;
      this.area = area;
      this.playedAreaNumber = index + 1;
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
    this.areaNumbers[this.indexOf(cell)] = WALL;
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
  isOpen({ x, y }: Cell): boolean {
    return this.isOpenAt(x, y);
  }

  isOpenAt(x: number, y: number): boolean {
    return this.contains(x, y) && this.areaNumbers[y * this.cols + x] === this.playedAreaNumber;
  }

  /** The next cell that way. Unless the edges join, it may be off the board. */
  neighbour(cell: Cell, direction: Direction): Cell {
    const next = step(cell, direction);
    if (!this.wrap || this.contains(next.x, next.y)) return next;
    return { x: (next.x + this.cols) % this.cols, y: (next.y + this.rows) % this.rows };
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

  /** Numbers the cells that are connected to one, and lists them breadth first. Recordings depend on that order. */
  private fillArea(firstIndex: number, areaNumber: number): Cell[] {
    const { areaNumbers } = this;
    const area = [this.cellAt(firstIndex)];
    areaNumbers[firstIndex] = areaNumber;
    for (let i = 0; i < area.length; i++) this.addNeighbours(area, area[i], areaNumber);
    return area;
  }

  private addNeighbours(area: Cell[], cell: Cell, areaNumber: number): void {
    for (let i = 0; i < DIRECTIONS.length; i++) {
      const next = this.neighbour(cell, DIRECTIONS[i]);
      const index = this.indexOf(next);
      if (!this.contains(next.x, next.y) || this.areaNumbers[index] !== UNVISITED) continue;
      this.areaNumbers[index] = areaNumber;
      area.push(next);
    }
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.cols && y < this.rows;
  }
}
