import type { Random } from '../../../core/random.js';
import { EMPTY, LETTERS, occupancy, type Puzzle, type Vehicle } from '../rules/puzzle.js';

// The generator's random boards. Until `nameVehicles`, their vehicles have no ids.

/** The share of the cells that may stay empty, if a board is to look like a traffic jam. */
const MAX_EMPTY_SHARE = 0.4;
const TRIES_PER_VEHICLE = 24;

/** Names the red car A and the rest in reading order. When the letters run out, they go on with B2. */
export function nameVehicles(puzzle: Puzzle): Puzzle {
  const [red, ...others] = puzzle.vehicles;
  others.sort((a, b) => a.y - b.y || a.x - b.x);
  [red, ...others].forEach((it, i) => (it.id = LETTERS[i] ?? `${LETTERS[i + 1 - LETTERS.length]}2`));
  return { ...puzzle, vehicles: [red, ...others] };
}

/** Parks `count` more vehicles at random, as far as there is room, and more while the board looks bare. */
function park(puzzle: Puzzle, count: number, random: Random): Puzzle {
  const { cols, rows, vehicles } = puzzle;
  const taken = occupancy(puzzle);
  let empty = [...taken.keys()].filter((cell) => taken[cell] === EMPTY);
  for (let tries = 0; tries < TRIES_PER_VEHICLE && empty.length; tries++) {
    if (count <= 0 && empty.length <= MAX_EMPTY_SHARE * cols * rows) break;
    const first = empty[random.nextInt(empty.length)];
    const x = first % cols;
    const y = (first - x) / cols;
    const length = random.nextInt(4) ? 2 : 3;
    const axis = random.nextInt(2) ? 'x' : 'y';
    // A vehicle ahead of the red car in its own lane would never let it out.
    if (axis === 'x' && (x + length > cols || (y === vehicles[0].y && x > vehicles[0].x))) continue;
    const cells = [0, 1, length - 1].map((i) => first + i * (axis === 'x' ? 1 : cols));
    if (cells.some((cell) => taken[cell] !== EMPTY)) continue;
    for (const cell of cells) taken[cell] = vehicles.length;
    empty = empty.filter((cell) => taken[cell] === EMPTY);
    vehicles.push({ id: '', x, y, length, axis });
    count--;
    tries = 0;
  }
  return puzzle;
}

/** A board with the red car in column `redX` and no wall in its row. A `jammed` one is as full as it gets. */
export function drawBoard(
  { cols, rows, walls: wallCount }: Record<'cols' | 'rows' | 'walls', number>,
  redX: number,
  jammed: boolean,
  random: Random,
): Puzzle {
  const red: Vehicle = { id: '', x: redX, y: (rows - 1) >> 1, length: 2, axis: 'x' };
  const walls: Puzzle['walls'] = [];
  while (walls.length < wallCount) {
    const x = random.nextInt(cols);
    const y = random.nextInt(rows);
    if (y !== red.y && !walls.some((wall) => wall.x === x && wall.y === y)) walls.push({ x, y });
  }
  walls.sort((a, b) => a.y - b.y || a.x - b.x);
  return park({ cols, rows, exit: 'right', vehicles: [red], walls }, jammed ? Infinity : 0, random);
}

/** The board with up to two vehicles taken out, and up to two put in. */
export function varyBoard(puzzle: Puzzle, random: Random): Puzzle {
  const vehicles = [...puzzle.vehicles];
  const leaving = Math.min(random.nextInt(3), vehicles.length - 1);
  for (let i = 0; i < leaving; i++) vehicles.splice(1 + random.nextInt(vehicles.length - 1), 1);
  return park({ ...puzzle, vehicles }, leaving ? random.nextInt(3) : 1, random);
}
