// The puzzles that the benchmarks solve, each as one line of text. The same version gives the same ones.
import { formatPuzzle, GameError, generate, Match, Random, trafficJam } from '../dist/cdn/engines.js';

export function packBoards() {
  const boards = [];
  try {
    for (;;) boards.push(new Match(trafficJam, { level: boards.length + 1 }).recording.options.board);
  } catch (error) {
    // The pack ends where a level is refused.
    if (!(error instanceof GameError)) throw error;
  }
  return boards;
}

export function generatedBoards(count, { sides, minMoves }) {
  return Array.from({ length: count }, (_, i) => {
    const side = sides[i % sides.length];
    return formatPuzzle(generate({ seed: `bench ${i}`, cols: side, rows: side, minMoves }));
  });
}

/** Vehicles strewn over a 12 by 12 lot. Unlike the generator's puzzles, it need not have a proof that fits the memory. */
export function strewnPuzzle(seed, count) {
  const side = 12;
  const random = new Random(seed);
  const vehicles = [];
  const taken = new Set();
  const park = (x, y, length, axis) => {
    const cells = Array.from({ length }, (_, i) => y * side + x + i * (axis === 'x' ? 1 : side));
    if ({ x, y }[axis] + length > side || cells.some((cell) => taken.has(cell))) return;
    for (const cell of cells) taken.add(cell);
    vehicles.push({ id: `v${vehicles.length}`, x, y, length, axis });
  };
  const exitRow = 5;
  park(0, exitRow, 2, 'x');
  while (vehicles.length < count) {
    const [x, y, length, turn] = [side, side, 2, 2].map((bound) => random.nextInt(bound));
    // A vehicle along the exit row would block it for good.
    park(x, y, 2 + length, turn || y === exitRow ? 'y' : 'x');
  }
  return { cols: side, rows: side, exit: 'right', vehicles, walls: [] };
}
