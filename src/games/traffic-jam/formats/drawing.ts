import type { Puzzle, Vehicle } from '../rules/puzzle.js';
import type { Line } from './faults.js';
import { finishPuzzle, readDrawing } from './lot.js';
import { facesExit, hasRedName, likeliest } from './reader.js';

/** The usual marks for an empty cell. The later ones are more likely to be ids. */
const EMPTY_MARKS = ['.', '-1', 'o', '_', '-', '·', '..', '--', '__', '*', '+', '00', '0', 'O'];

/**
 * Tells a drawing, even a mistyped one, from words: most of its cells are empty, walls or like a neighbour.
 * `across` gives the cells above and below one.
 */
export function looksDrawn(cells: string[], across: (index: number) => unknown[]): boolean {
  const explained = cells.filter(
    (cell, i) =>
      cell === cells[i - 1] ||
      cell === cells[i + 1] ||
      cell === 'x' ||
      EMPTY_MARKS.includes(cell) ||
      across(i).includes(cell),
  );
  return 2 * explained.length > cells.length;
}

/** Reads cells, row after row, and works out which mark is empty and which vehicle is red. */
export function readCells(line: Line, cells: string[], cols: number, red?: string): Puzzle {
  const isVehicle = (id: string): boolean => {
    const [first, last] = [cells.indexOf(id), cells.lastIndexOf(id)];
    const step = last - first < cols - (first % cols) ? 1 : cols;
    return (
      last > first &&
      cells.every((cell, i) => (cell === id) === (i >= first && i <= last && (i - first) % step === 0))
    );
  };
  const marks = EMPTY_MARKS.filter((mark) => cells.includes(mark));
  // A few empty cells may lie as a vehicle would, but an O that does so is one.
  const empty =
    marks.find((mark) => mark === '.' || mark === '-1' || !isVehicle(mark)) ??
    marks.find((mark) => mark !== 'O') ??
    '.';
  const hasTruckO = isVehicle('o') && cells.some((cell) => /^[a-np-wyz]$/.test(cell));
  const draw = (reds: string[]): Puzzle =>
    readDrawing(line, cells, cols, reds, [empty, '.', '-1', hasTruckO ? '' : 'o']);
  const reds = red ? [red] : likeliestReds(draw(isVehicle('x') ? ['x'] : []));
  return finishPuzzle(line, draw(reds), reds, red ?? 'lying across, such as XX in the exit row');
}

/** A usual name counts most, then the exit row and a length of two. */
function likeliestReds(lot: Puzzle): string[] {
  const isUsual = ({ id }: Vehicle): boolean => /^[XA0xR]$/.test(id);
  const isCar = ({ axis, length }: Vehicle): boolean => axis === 'x' && length === 2;
  return likeliest(
    lot,
    (it) => isUsual(it) && isCar(it) && facesExit(lot, it),
    (it) => hasRedName(it) && isCar(it) && facesExit(lot, it),
    (it) => isUsual(it) && (isCar(it) || facesExit(lot, it)),
    // An X that is mistyped should not make another car red.
    (it) => facesExit(lot, it) && lot.vehicles.every(({ id }) => id !== 'X'),
    (it) => hasRedName(it) && isCar(it),
  );
}
