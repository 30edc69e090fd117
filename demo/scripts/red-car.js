import { formatPuzzle, GameError, parsePuzzle } from '../../dist/cdn/engines.js';

/**
 * A lot whose red car was erased has no text. This is its text with a red car again, as near as there is room to where
 * the one of `lastBoard` stood, and in the same lane if it can be. Null if the lot has no room at all.
 */
export function withRedCar({ cols, rows, exit, vehicles, walls }, lastBoard) {
  const [last] = parsePuzzle(lastBoard).vehicles;
  const [axis, across] = exit === 'left' || exit === 'right' ? 'xy' : 'yx';
  const distance = (cell) =>
    Math.abs(cell[axis] - last[axis]) + (cols + rows) * Math.abs(cell[across] - last[across]);
  const cells = Array.from({ length: cols * rows }, (_, i) => ({ x: i % cols, y: Math.floor(i / cols) }));
  const id = [last.id, 'red'].find((name) => vehicles.every((vehicle) => vehicle.id !== name));

  for (const cell of cells.sort((a, b) => distance(a) - distance(b))) {
    try {
      const red = { id, ...cell, axis, length: 2 };
      return formatPuzzle({ cols, rows, exit, vehicles: [red, ...vehicles], walls });
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
    }
  }
  return null;
}
