// Puzzles and checks that the tests of the searches share.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyMove, cellsOf, isSolved } from '../../../src/games/traffic-jam/rules/puzzle.js';
import { Random } from '../../../src/core/random.js';
import { plainSurvey, puzzleAt } from './plain-search.js';

/** A lot of any shape, with walls and long vehicles. Outside a window of at most 36 cells it is all walls. */
function drawPuzzle({ cols, rows, exit, seed }) {
  const random = new Random(seed);
  const redAxis = exit === 'left' || exit === 'right' ? 'x' : 'y';
  // Long, narrow windows give the longest slides, and squat ones the deepest puzzles.
  let width = Math.min(cols, 3 + random.nextInt(10));
  const height = Math.min(rows, Math.floor(36 / width));
  if (random.nextInt(2)) width = Math.min(cols, Math.floor(36 / height));
  const place = (room, low, high) => (exit === low ? 0 : exit === high ? room : random.nextInt(room + 1));
  const left = place(cols - width, 'left', 'right');
  const top = place(rows - height, 'top', 'bottom');
  const free = new Set();
  for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) free.add(y * cols + x);

  const walls = [];
  for (let cell = 0; cell < cols * rows; cell++) {
    if (free.has(cell) && random.nextInt(40)) continue;
    free.delete(cell);
    walls.push({ x: cell % cols, y: Math.floor(cell / cols) });
  }
  const vehicles = [];
  for (let tries = 10 + random.nextInt(70); tries > 0 || !vehicles.length; tries--) {
    const vehicle = {
      id: `v${vehicles.length}`,
      x: left + random.nextInt(width),
      y: top + random.nextInt(height),
      length: [2, 2, 2, 2, 2, 3, 3, 2 + random.nextInt(10)][random.nextInt(8)],
      axis: !vehicles.length ? redAxis : random.nextInt(2) ? 'x' : 'y',
    };
    const cells = cellsOf(vehicle);
    if (!cells.every(({ x, y }) => x < cols && free.has(y * cols + x))) continue;
    for (const { x, y } of cells) free.delete(y * cols + x);
    vehicles.push(vehicle);
  }
  return { cols, rows, exit, vehicles, walls };
}

const side = fc.integer({ min: 4, max: 12 });

/** Random lots are mostly trivial, so two in three of the solvable ones are moved to their hardest position. */
function survey(plan) {
  const { metric, seed } = plan;
  let puzzle = drawPuzzle(plan);
  let found = plainSurvey(puzzle, metric, 800);
  if (found?.toExit.size && seed % 3) {
    puzzle = puzzleAt(puzzle, [...found.toExit.keys()].at(-1));
    found = plainSurvey(puzzle, metric);
  }
  return found && { puzzle, metric, ...found, fewest: found.toExit.get(found.start) ?? null };
}

// The properties of one file share a seed, and so their samples. The plain search is what takes the time.
const surveys = new Map();

/** A puzzle and a metric, with what the plain search knows about them. */
export const surveyed = fc
  .record({
    cols: side,
    rows: side,
    exit: fc.constantFrom('right', 'left', 'top', 'bottom'),
    seed: fc.nat(),
    metric: fc.constantFrom('moves', 'steps'),
  })
  .map((plan) => {
    const key = JSON.stringify(plan);
    if (!surveys.has(key)) surveys.set(key, survey(plan));
    return surveys.get(key);
  })
  .filter(Boolean);

export function check(arbitrary, numRuns, predicate) {
  fc.assert(fc.property(arbitrary, predicate), { seed: 7, numRuns });
}

/** Plays the moves by the rules, and returns their count in the metric. */
export function play(puzzle, moves, metric = 'moves') {
  assert.ok(isSolved(moves.reduce(applyMove, puzzle)), 'the moves solve the puzzle');
  return moves.reduce((sum, { by }) => sum + (metric === 'steps' ? Math.abs(by) : 1), 0);
}

/** The puzzle in a 12 by 12 lot, with `idlers` cars that have nothing to do with it but multiply its positions. */
export function withIdlers(puzzle, idlers) {
  const left = 12 - puzzle.cols;
  const shift = (item) => ({ ...item, x: item.x + left });
  const fence = [
    ...Array.from({ length: puzzle.rows }, (_, y) => ({ x: left - 1, y })),
    ...Array.from({ length: puzzle.cols }, (_, x) => ({ x: left + x, y: puzzle.rows })),
  ];
  const cars = Array.from({ length: idlers }, (_, i) => ({
    id: `idler${i}`,
    x: 0,
    y: 11 - i,
    length: 2,
    axis: 'x',
  }));
  return {
    cols: 12,
    rows: 12,
    exit: 'right',
    vehicles: [...puzzle.vehicles.map(shift), ...cars],
    walls: [...puzzle.walls.map(shift), ...fence],
  };
}
