import { quote, type GameError } from '../../../core/errors.js';
import { checkPuzzle, MAX_LOT_SIDE, MIN_LOT_SIDE, type Puzzle, type Vehicle } from '../rules/puzzle.js';
import { expected, fail, type Line } from './faults.js';

export const MAX_PUZZLES = 100_000;

export const ORIENTATION = /^(h|v|horizontal|vertical|-|\|)$/i;

export function axisOf(orientation: string): Vehicle['axis'] {
  return /^[h-]/i.test(orientation) ? 'x' : 'y';
}

export function readNumber(line: Line, field = ''): number {
  const number = Number(field || NaN);
  return Number.isInteger(number) && number >= 0 ? number : expected(line, 'a whole number', field);
}

/** Reads a vehicle from its fields in a list. */
export function readVehicle(line: Line, [id, x, y, orientation = '', length]: string[]): Vehicle {
  if (!ORIENTATION.test(orientation)) expected(line, 'H or V', orientation);
  return {
    id,
    x: readNumber(line, x),
    y: readNumber(line, y),
    length: readNumber(line, length),
    axis: axisOf(orientation),
  };
}

/** A board that is drawn cell by cell, row after row. `x` is a wall unless it is one of the `reds`. */
export function readDrawing(
  line: Line,
  cells: ArrayLike<string>,
  cols: number,
  reds: string[],
  empties = ['.', 'o', '-1'],
): Puzzle {
  const rows = cells.length / cols;
  if (Math.min(cols, rows) < MIN_LOT_SIDE || Math.max(cols, rows) > MAX_LOT_SIDE) {
    expected(line, `a board of ${MIN_LOT_SIDE} to ${MAX_LOT_SIDE} cells a side`, `${cols} by ${rows}`);
  }
  const board: Puzzle = { cols, rows, exit: 'right', vehicles: [], walls: [] };
  for (let i = 0; i < cells.length; i++) {
    const id = cells[i];
    if (empties.includes(id)) continue;
    const x = i % cols;
    const y = (i - x) / cols;
    const vehicle = board.vehicles.find((it) => it.id === id);
    if (id === 'x' && !reds.includes(id)) board.walls.push({ x, y });
    else if (!vehicle) board.vehicles.push({ id, x, y, length: 1, axis: 'x' });
    else {
      if (vehicle.length === 1 && y > vehicle.y) vehicle.axis = 'y';
      const [along, across] =
        vehicle.axis === 'x' ? [x - vehicle.x, y - vehicle.y] : [y - vehicle.y, x - vehicle.x];
      if (across || along !== vehicle.length++) {
        failPuzzle(line, `The vehicle ${quote(id)} is bent or split at row ${y + 1}, column ${x + 1}`);
      }
    }
  }
  return board;
}

/** Puts the red car first and checks the puzzle that starts at `line`. Exactly one of `reds` must be on the board. */
export function finishPuzzle(line: Line, board: Puzzle, reds: string[], wanted = reds.join(' or ')): Puzzle {
  const [red, rival] = board.vehicles.filter(({ id }) => reds.includes(id));
  if (!red) failPuzzle(line, `There is no red car ${wanted}`);
  if (rival && rival.id !== red.id)
    failPuzzle(line, `The red car could be ${red.id} or ${rival.id}; choose with the option red`);
  board.vehicles = [red].concat(board.vehicles.filter((it) => it !== red));
  try {
    checkPuzzle(board);
  } catch (error) {
    failPuzzle(line, (error as GameError).message);
  }
  return board;
}

function failPuzzle(line: Line, cause: string): never {
  fail(line, cause, 'Puzzle at line');
}
