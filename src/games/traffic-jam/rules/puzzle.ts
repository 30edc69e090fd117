import type { Cell } from '../../../core/cell.js';
import { GameError, quote } from '../../../core/errors.js';

/** A car or a truck. `x` and `y` give its top left cell. */
export interface Vehicle {
  id: string;
  x: number;
  y: number;
  length: number;
  axis: 'x' | 'y';
}

export interface Puzzle {
  cols: number;
  rows: number;
  /** The side of the board that has the gap, in line with the red car. */
  exit: 'right' | 'left' | 'top' | 'bottom';
  /** The red car comes first. */
  vehicles: Vehicle[];
  walls: Cell[];
}

/** Slides a vehicle by so many cells: right or down when positive. */
export interface Move {
  id: string;
  by: number;
}

export const MIN_LOT_SIDE = 4;
export const MAX_LOT_SIDE = 12;

/** The usual ids, the red car's first. In puzzle text `o` and `x` stand for empty cells and walls. */
export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuvwyz';

/** What `occupancy` holds where there is no vehicle. */
export const EMPTY = -1;
export const WALL = -2;

export function cellsOf({ x, y, length, axis }: Omit<Vehicle, 'id'>): Cell[] {
  return Array.from({ length }, (_, i) => (axis === 'x' ? { x: x + i, y } : { x, y: y + i }));
}

export function exitAxis(exit: Puzzle['exit']): Vehicle['axis'] {
  return exit === 'left' || exit === 'right' ? 'x' : 'y';
}

/** Where along its axis the red car touches the gap. */
export function goalOf({ cols, rows, exit, vehicles: [red] }: Puzzle): number {
  return exit === 'right' ? cols - red.length : exit === 'bottom' ? rows - red.length : 0;
}

export function isSolved(puzzle: Puzzle): boolean {
  const [red] = puzzle.vehicles;
  return red[red.axis] === goalOf(puzzle);
}

/** The board row by row: each cell holds the index of its vehicle, `WALL` or `EMPTY`. */
export function occupancy({ cols, rows, vehicles, walls }: Puzzle): number[] {
  const cells = new Array<number>(cols * rows).fill(EMPTY);
  for (const { x, y } of walls) cells[y * cols + x] = WALL;
  vehicles.forEach(({ x, y, length, axis }, index) => {
    for (let i = 0; i < length; i++) cells[y * cols + x + i * (axis === 'x' ? 1 : cols)] = index;
  });
  return cells;
}

/** How many cells a vehicle can slide one way, and what stops it: a vehicle's index, `WALL`, or `EMPTY` at the edge. */
export function roomAhead(
  puzzle: Puzzle,
  { x, y, length, axis }: Vehicle,
  sign: number,
  taken = occupancy(puzzle),
): { cells: number; blocker: number } {
  const [at, side, stride] = axis === 'x' ? [x, puzzle.cols, 1] : [y, puzzle.rows, puzzle.cols];
  let cells = 0;
  for (let ahead = sign > 0 ? length : -1; at + ahead >= 0 && at + ahead < side; ahead += sign, cells++) {
    const blocker = taken[y * puzzle.cols + x + ahead * stride];
    if (blocker !== EMPTY) return { cells, blocker };
  }
  return { cells, blocker: EMPTY };
}

/** The puzzle with one vehicle slid, unchecked. It shares the rest with the original. */
export function slide(puzzle: Puzzle, { id, by }: Move): Puzzle {
  return {
    ...puzzle,
    vehicles: puzzle.vehicles.map((it) => (it.id === id ? { ...it, [it.axis]: it[it.axis] + by } : it)),
  };
}

export function copyPuzzle({ cols, rows, exit, vehicles, walls }: Puzzle): Puzzle {
  return {
    cols,
    rows,
    exit,
    vehicles: vehicles.map(({ id, x, y, length, axis }) => ({ id, x, y, length, axis })),
    walls: walls.map(({ x, y }) => ({ x, y })),
  };
}

function badBoard(message: string): GameError {
  return new GameError('bad-board', message);
}

/** Like `checkPuzzle`, for a board that need not have a red car. */
export function checkLot(puzzle: Puzzle): void {
  const { cols, rows, exit, vehicles, walls } = puzzle ?? {};
  if (!Array.isArray(vehicles) || !Array.isArray(walls))
    throw badBoard(`A puzzle is needed, not ${quote(puzzle)}`);
  if (![cols, rows].every((side) => Number.isInteger(side) && side >= MIN_LOT_SIDE && side <= MAX_LOT_SIDE)) {
    throw badBoard(
      `The lot is ${quote(cols)} by ${quote(rows)}; a side must be ${MIN_LOT_SIDE} to ${MAX_LOT_SIDE} cells`,
    );
  }
  if (!['right', 'left', 'top', 'bottom'].includes(exit))
    throw badBoard(`The exit ${quote(exit)} is no side of the lot`);

  const owners: string[] = new Array<string>(cols * rows);
  const claim = (owner: string, x: number, y: number): void => {
    const inside = x >= 0 && y >= 0 && x < cols && y < rows;
    const rival = owners[y * cols + x];
    if (!inside || rival) {
      throw badBoard(
        `The ${owner} ${inside ? `overlaps the ${rival}` : 'leaves the lot'} at row ${y + 1}, column ${x + 1}`,
      );
    }
    owners[y * cols + x] = owner;
  };
  for (const item of [...walls, ...vehicles]) {
    if (!Number.isInteger(item?.x) || !Number.isInteger(item.y))
      throw badBoard('Vehicles and walls need a whole x and y');
  }
  for (const { x, y } of walls) claim('wall', x, y);
  const ids = new Set<string>();
  for (const { id, x, y, length, axis } of vehicles) {
    if (typeof id !== 'string' || !/^[^\s\p{C}]{1,16}$/u.test(id)) {
      throw badBoard(`The id ${quote(id)} must be 1 to 16 characters without spaces`);
    }
    const fault = ids.has(id)
      ? 'has the id of another'
      : axis !== 'x' && axis !== 'y'
        ? 'needs the axis x or y'
        : !Number.isInteger(length) || length < 2
          ? `has length ${quote(length)}; the least is 2`
          : '';
    const owner = `vehicle ${id}`;
    if (fault) throw badBoard(`The ${owner} at row ${y + 1}, column ${x + 1} ${fault}`);
    ids.add(id);
    for (let i = 0; i < length; i++) claim(owner, axis === 'x' ? x + i : x, axis === 'y' ? y + i : y);
  }
}

/** Throws a `GameError` with the cause and the place, counted from 1, unless this is a valid puzzle. */
export function checkPuzzle(puzzle: Puzzle): void {
  checkLot(puzzle);
  const { exit } = puzzle;
  const [red] = puzzle.vehicles;
  if (!red) throw badBoard('There is no red car');
  if (red.axis !== exitAxis(exit)) {
    throw badBoard(
      `The red car ${red.id} at row ${red.y + 1}, column ${red.x + 1} is out of line with the ${exit} exit`,
    );
  }
}

/** Every slide of every vehicle that is possible now. */
export function legalMoves(puzzle: Puzzle): Move[] {
  checkPuzzle(puzzle);
  const taken = occupancy(puzzle);
  return puzzle.vehicles.flatMap((vehicle) =>
    [-1, 1].flatMap((sign) =>
      Array.from({ length: roomAhead(puzzle, vehicle, sign, taken).cells }, (_, i) => ({
        id: vehicle.id,
        by: sign * (i + 1),
      })),
    ),
  );
}

/** A new puzzle with the move made. An illegal move throws a `GameError`. */
export function applyMove(puzzle: Puzzle, move: Move): Puzzle {
  checkPuzzle(puzzle);
  const { id, by } = move ?? {};
  const vehicle = puzzle.vehicles.find((it) => it.id === id);
  if (!vehicle) throw new GameError('illegal-move', `There is no vehicle ${quote(id)}`);
  const room = Number.isInteger(by) && by ? roomAhead(puzzle, vehicle, Math.sign(by)).cells : 0;
  if (!room || Math.abs(by) > room) {
    throw new GameError(
      'illegal-move',
      `The vehicle ${id} cannot slide by ${quote(by)}: it has room for ${room}`,
    );
  }
  return copyPuzzle(slide(puzzle, move));
}

/** Adds a slide to the moves made. Successive slides of one vehicle are one move, or none if they cancel out. */
export function countMove(made: Move[], { id, by }: Move): void {
  const total = by + (made.at(-1)?.id === id ? (made.pop() as Move).by : 0);
  if (total) made.push({ id, by: total });
}
