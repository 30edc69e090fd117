import { GameError } from '../../../core/errors.js';
import { Random } from '../../../core/random.js';
import { ANY_MOVES } from './difficulties.js';
import { findFarthest, type Rated } from './harder.js';
import type { Puzzle } from '../rules/puzzle.js';
import { runInSlices, type Progress, type Search, type SliceOptions } from '../solver/slices.js';
import { BestFirst } from '../solver/best-first.js';
import { drawBoard, nameVehicles, varyBoard } from './drafts.js';
import { BitBoard } from '../solver/bit-board.js';

export interface GenerateOptions {
  /** Any text. The same options give the same puzzle, within one version of the package. */
  seed?: string | number;
  /** The least that the puzzle's shortest solution may take. The default is 4, or `maxMoves` if that is less. */
  minMoves?: number;
  /** The most that it may take. By default there is no limit. */
  maxMoves?: number;
  /** 4 to 12. The default is 6. */
  cols?: number;
  /** 4 to 12. The default is 6. */
  rows?: number;
  /** How many cells are walls: none by default, and a quarter of the board at most. */
  walls?: number;
}

/** Options that have been checked, with the defaults filled in. */
export type Recipe = Required<GenerateOptions>;

/** On a bigger board, vehicles can reach too many positions to visit, unless it is jammed. */
const SMALL_LOT_CELLS = 36;
/** Up to here, a big board need not be jammed: A* proves such puzzles with ease. */
const MAX_ROOMY_MOVES = 12;
// A draft that takes more memory to rate is not worth the time.
const JAMMED_MB = 0.4;
const ROOMY_MB = 0.05;

// Work is counted in positions of a breadth-first search.
const WORK_PER_DRAFT = 200;
const WORK_PER_BEST_FIRST_POSITION = 30;
const MAX_WORK = 30_000_000;
/** For so long the generator holds out for more than `minMoves`, so that its puzzles spread over the range. */
const CHOOSY_WORK = 300_000;
/** Drafts without a new best, for each cell of the board, before starting afresh. */
const PATIENCE_PER_CELL = 8;
/** A draft this much worse is kept half the time, one twice as much worse a quarter of the time, and so on. */
const LEEWAY_MOVES = 0.75;

/** Rates a draft by the hardest position that its vehicles can reach. */
function* rateJammed(draft: Puzzle, maxMoves: number, progress: Progress): Search<Rated | null> {
  const rated = yield* findFarthest(draft, maxMoves, JAMMED_MB, progress);
  return rated === 'full' ? null : rated;
}

/** Rates a draft as it stands. If it is a little too hard, its first moves are made. */
function* rateRoomy(draft: Puzzle, maxMoves: number, progress: Progress): Search<Rated | null> {
  const board = new BitBoard(draft);
  const search = new BestFirst(board, ROOMY_MB);
  const outcome = yield* search.run(progress, Math.min(maxMoves, ANY_MOVES) + 4);
  const trail = search.positions.trail().slice(-1 - maxMoves);
  const rated = outcome === 'solved' ? { puzzle: board.puzzleAt(trail[0]), moves: trail.length - 1 } : null;
  search.positions.release();
  return rated;
}

/** Simulated annealing: varies a random board again and again, and mostly keeps the harder of the two. */
export function* searchPuzzle(options: Recipe): Search<Puzzle> {
  const { minMoves, maxMoves, cols, rows } = options;
  const random = new Random(options.seed);
  const big = cols * rows > SMALL_LOT_CELLS;
  const roomy = big && minMoves <= MAX_ROOMY_MOVES;
  const aim = minMoves + random.nextInt(Math.min(maxMoves - minMoves, 6) + 1);
  const progress: Progress = { explored: 0, best: null };
  let best: Rated | undefined;
  let kept: { puzzle: Puzzle; merit: number; peakMoves: number; patience: number } | undefined;

  for (let work = 0; work < MAX_WORK;) {
    // A board that starts out solved is sure to have a solution; `rateJammed` backs the red car away.
    const draft = kept
      ? varyBoard(kept.puzzle, random)
      : drawBoard(options, roomy ? random.nextInt(2) : cols - 2, big && !roomy, random);
    const exploredBefore = progress.explored;
    const rated = yield* (roomy ? rateRoomy : rateJammed)(draft, maxMoves, progress);
    const cost =
      WORK_PER_DRAFT + (progress.explored - exploredBefore) * (roomy ? WORK_PER_BEST_FIRST_POSITION : 1);
    work += cost;

    if (rated) {
      const { puzzle, moves } = rated;
      if (moves > (progress.best ?? 0)) [best, progress.best] = [rated, moves];
      // Boards that are quick to rate get more drafts out of the same work.
      const merit = moves - Math.sqrt(cost) / 20;
      const leeway = (Math.clz32(random.nextInt(0x40000000)) - 2) * LEEWAY_MOVES;
      kept ??= { puzzle, merit, peakMoves: -1, patience: 0 };
      if (merit + leeway >= kept.merit) Object.assign(kept, { puzzle, merit });
      if (moves > kept.peakMoves)
        Object.assign(kept, { peakMoves: moves, patience: PATIENCE_PER_CELL * cols * rows });
    }
    if (best && best.moves >= (work < CHOOSY_WORK ? aim : minMoves)) return nameVehicles(best.puzzle);
    if (kept && !kept.patience--) kept = undefined;
    yield progress;
  }
  throw new GameError(
    'no-puzzle-found',
    `No ${cols} by ${rows} puzzle of ${minMoves} moves was found; the hardest took ${progress.best ?? 0}`,
  );
}

/** For a whole recipe, as `recipeFor` gives. The `engines` entry has the form that checks options. */
export function generateAsync(options: GenerateOptions & SliceOptions): Promise<Puzzle> {
  return runInSlices(searchPuzzle(options as Recipe), options);
}
