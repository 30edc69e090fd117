import type { Cell } from '../../../core/cell.js';
import { cellsOf, checkLot, checkPuzzle, copyPuzzle, exitAxis, occupancy } from '../rules/puzzle.js';
import type { Puzzle, Vehicle } from '../rules/puzzle.js';

/** A puzzle being edited, which may lack its red car. Every edit makes a new draft. */
export interface Draft extends Puzzle {
  /** Whether the first vehicle is the red car. */
  hasRed: boolean;
  /** The row or column that the gap is in. */
  lane: number;
}

/** The cells of a vehicle that is being drawn. */
export type Sketch = Omit<Vehicle, 'id'>;

export function draftOf(puzzle: Puzzle): Draft {
  const [red] = puzzle.vehicles;
  return { ...copyPuzzle(puzzle), hasRed: true, lane: red.axis === 'x' ? red.y : red.x };
}

/** The red car alone, at the start of the exit row. */
export function emptyDraft(cols: number, rows: number): Draft {
  const red: Vehicle = { id: 'A', x: 0, y: (rows - 1) >> 1, length: 2, axis: 'x' };
  return draftOf({ cols, rows, exit: 'right', vehicles: [red], walls: [] });
}

/** Checks a draft that comes from storage. A bad one throws a `GameError`. */
export function readDraft(given: unknown): Draft {
  const draft = given as Draft;
  if (draft?.hasRed) {
    checkPuzzle(draft);
    return draftOf(draft);
  }
  checkLot(draft);
  const lane = Number.isInteger(draft.lane) && draft.lane >= 0 ? draft.lane : Infinity;
  // Resizing brings a stray gap to the middle.
  return resize({ ...copyPuzzle(draft), hasRed: false, lane }, draft.cols, draft.rows);
}

export function isInside({ cols, rows }: Puzzle, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < cols && y < rows;
}

/** The index of the vehicle on a cell, `WALL` or `EMPTY`. Undefined outside the lot. */
export function occupantAt(lot: Puzzle, cell: Cell): number | undefined {
  return isInside(lot, cell) ? occupancy(lot)[cell.y * lot.cols + cell.x] : undefined;
}

/** Drops each vehicle and wall that has a cell which fails the test. */
export function keepWhere(draft: Draft, keeps: (cell: Cell) => boolean): Draft {
  const vehicles = draft.vehicles.filter((vehicle) => cellsOf(vehicle).every(keeps));
  const hasRed = draft.hasRed && vehicles[0] === draft.vehicles[0];
  return { ...draft, vehicles, walls: draft.walls.filter(keeps), hasRed };
}

/** Grows or shrinks at the right and the bottom. What no longer fits is dropped. */
export function resize(draft: Draft, cols: number, rows: number): Draft {
  const lanes = exitAxis(draft.exit) === 'x' ? rows : cols;
  const lot = { ...draft, cols, rows, lane: draft.lane < lanes ? draft.lane : (lanes - 1) >> 1 };
  return keepWhere(lot, (cell) => isInside(lot, cell));
}
