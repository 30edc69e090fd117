import type { Puzzle, Vehicle } from '../rules/puzzle.js';
import { unknownLayout, type Line } from './faults.js';
import { finishPuzzle, readDrawing } from './board.js';
import { facesExit, hasRedName, likeliest } from './reader.js';

/** The usual marks for an empty cell. The later ones are more likely to be ids. */
const EMPTY_MARKS = ['.', '-1', 'o', '_', '-', '·', '..', '--', '__', '*', '+', '00', '0', 'O'];

/** One mistyped cell damages at most two vehicles: the one that it leaves and the one that it joins. */
const MAX_DAMAGED = 2;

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
  // A mark whose cells do not form a vehicle is the empty one. On a nearly full board the empty cells may form
  // one by chance, so any mark will do then, except O, which is a usual id.
  const empty =
    marks.find((mark) => mark === '.' || mark === '-1' || !isVehicle(mark)) ??
    marks.find((mark) => mark !== 'O') ??
    '.';
  const hasTruckO = isVehicle('o') && cells.some((cell) => /^[a-np-wyz]$/.test(cell));
  const empties = [empty, '.', '-1', hasTruckO ? '' : 'o'];
  // If the cells do not form vehicles, they are something else, such as coordinates, and no one vehicle is to blame.
  const ids = [...new Set(cells)].filter((id) => id !== 'x' && !empties.includes(id));
  const damaged = ids.filter((id) => !isVehicle(id)).length;
  if (damaged > MAX_DAMAGED || (damaged > 1 && damaged === ids.length)) unknownLayout(line);
  const draw = (reds: string[]): Puzzle => readDrawing(line, cells, cols, reds, empties);
  const reds = red ? [red] : likeliestReds(draw(isVehicle('x') ? ['x'] : []));
  return finishPuzzle(line, draw(reds), reds, red ?? 'lying across, such as XX in the exit row');
}

/** The candidates for the red car. A usual name counts most, then lying in the exit row and a length of two. */
function likeliestReds(board: Puzzle): string[] {
  const isUsual = ({ id }: Vehicle): boolean => /^[XA0xR]$/.test(id);
  const isCar = ({ axis, length }: Vehicle): boolean => axis === 'x' && length === 2;
  return likeliest(
    board,
    (it) => isUsual(it) && isCar(it) && facesExit(board, it),
    (it) => hasRedName(it) && isCar(it) && facesExit(board, it),
    (it) => isUsual(it) && (isCar(it) || facesExit(board, it)),
    // An X that is mistyped should not make another car red.
    (it) => facesExit(board, it) && board.vehicles.every(({ id }) => id !== 'X'),
    (it) => hasRedName(it) && isCar(it),
  );
}
