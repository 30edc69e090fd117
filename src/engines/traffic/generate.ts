import { GameError } from '../errors.js';
import { Random } from '../random.js';
import { walk } from './harder.js';
import { cellsOf, EMPTY, isSolved, occupancy, type Puzzle, type Vehicle } from './puzzle.js';
import { runInSlices, runToEnd, type Search, type SliceOptions } from './slices.js';

export interface GenerateOptions {
  seed?: string | number;
  minMoves?: number;
  maxMoves?: number;
  cols?: number;
  rows?: number;
  walls?: number;
}

export const DIFFICULTIES: Record<
  'easy' | 'medium' | 'hard' | 'expert',
  { minMoves: number; maxMoves: number }
> = {
  easy: { minMoves: 4, maxMoves: 8 },
  medium: { minMoves: 9, maxMoves: 15 },
  hard: { minMoves: 16, maxMoves: 24 },
  expert: { minMoves: 25, maxMoves: 999 },
};

function* searchPuzzle({
  seed = '',
  minMoves = 4,
  maxMoves = 999,
  cols = 6,
  rows = 6,
}: GenerateOptions): Search<Puzzle> {
  const random = new Random(String(seed));
  for (let explored = 0; explored < 3_000_000;) {
    const red: Vehicle = { id: 'A', x: cols - 2, y: (rows - 1) >> 1, length: 2, axis: 'x' };
    const lot: Puzzle = { cols, rows, exit: 'right', vehicles: [red], walls: [] };
    for (let tries = cols * rows; tries-- && lot.vehicles.length < 40;) {
      const id = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmn'[lot.vehicles.length];
      const it: Vehicle = {
        id,
        x: random.nextInt(cols),
        y: random.nextInt(rows),
        length: random.nextInt(4) ? 2 : 3,
        axis: random.nextInt(2) ? 'x' : 'y',
      };
      const taken = occupancy(lot);
      if (
        (it.axis === 'y' || it.y !== red.y) &&
        cellsOf(it).every(({ x, y }) => x < cols && taken[y * cols + x] === EMPTY)
      )
        lot.vehicles.push(it);
    }
    const cluster: Puzzle[] = [];
    for (const { puzzle } of walk([lot])) {
      if (++explored % 64 === 0) yield { explored, best: null };
      if (cluster.push(puzzle) > 400) break;
    }
    if (cluster.length > 400) continue;
    const last = [...walk(cluster.filter(isSolved))].findLast(({ depth }) => depth <= maxMoves)!;
    if (last.depth >= minMoves) return last.puzzle;
  }
  throw new GameError('no-puzzle-found', 'No such puzzle was found');
}

export function generate(options: GenerateOptions = {}): Puzzle {
  return runToEnd(searchPuzzle(options));
}

export function generateAsync(options: GenerateOptions & SliceOptions = {}): Promise<Puzzle> {
  return runInSlices(searchPuzzle(options), options);
}
