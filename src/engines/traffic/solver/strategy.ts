import type { Progress, Search } from '../slices.js';
import { BestFirst } from './best-first.js';
import { BreadthFirst } from './breadth-first.js';
import type { Lot } from './lot.js';
import type { Outcome } from './positions.js';
import { Prover } from './prover.js';

/** More than any search can reach, yet a small integer, which JavaScript engines are quick with. */
const MAX_DEPTH = 1e9;

/** The errands that the `Prover` may try over all its bounds, so that memory bounds its time too. */
const ERRANDS_PER_MB = 150_000;
/** Beyond so many errands, a greedy search follows each bound, with a megabyte for each so many in all. */
const QUICK_ERRANDS = 40_000;
const ERRANDS_PER_GREEDY_MB = 1_500_000;

/** The greed that finds some solution soonest, and those that find shorter ones. */
const FIRST_GREED = 8;
const GREEDS = [3, 2.5, 2, 1.5];

/**
 * Runs one search after another on a puzzle that is not solved, and keeps the best solution so far in `progress`.
 * Says whether that solution, or the lack of one, is proven.
 */
export function* findShortest(
  lot: Lot,
  bySteps: boolean,
  maxMemoryMb: number,
  progress: Progress,
): Search<boolean> {
  /** Each search looks only for solutions shorter than the best so far. */
  const maxDepth = (): number => (progress.best ?? MAX_DEPTH) - 1;

  function* attempt(search: BreadthFirst | BestFirst | Prover, bound: number): Search<Outcome> {
    const outcome = yield* search.run(progress, bound);
    if (outcome === 'solved') {
      progress.moves = lot.movesAlong(search.positions.trail());
      progress.best = progress.moves.reduce((sum, { by }) => sum + (bySteps ? Math.abs(by) : 1), 0);
    }
    search.positions.release();
    return outcome;
  }

  /** Says whether it ends in a proof. */
  function* bestFirst(greed: number, memoryMb: number): Search<boolean> {
    const outcome = yield* attempt(new BestFirst(lot, memoryMb, bySteps, greed), maxDepth());
    return outcome === 'exhausted' || (outcome === 'solved' && greed === 1);
  }

  if ((yield* attempt(new BreadthFirst(lot, maxMemoryMb, bySteps), MAX_DEPTH)) !== 'full') return true;

  // The bound rises one move at a time, so the prover's first solution is a shortest one. Greedy searches in
  // between give an answer meanwhile, and may save the last bound.
  for (let bound = 1, errands = 0, turn = 0; !bySteps; bound++) {
    if (bound > maxDepth()) return true;
    const prover = new Prover(lot, maxMemoryMb, ERRANDS_PER_MB * maxMemoryMb - errands);
    const outcome = yield* attempt(prover, bound);
    if (outcome === 'full') break;
    if (outcome === 'solved' || !prover.estimator.hitCeiling) return true;
    errands += prover.estimator.errands;
    if (errands < QUICK_ERRANDS || bound === maxDepth()) continue;
    const greedy = turn++
      ? bestFirst(GREEDS[turn % GREEDS.length], errands / ERRANDS_PER_GREEDY_MB)
      : bestFirst(FIRST_GREED, maxMemoryMb / 16);
    if (yield* greedy) return true;
  }

  // That leaves A*. Brief, greedy searches make the exact one cheap. The last is for when its proof does not fit.
  if (!progress.best && (yield* bestFirst(FIRST_GREED, maxMemoryMb))) return true;
  for (const greed of GREEDS) if (yield* bestFirst(greed, 0.05 * maxMemoryMb)) return true;
  return (yield* bestFirst(1, maxMemoryMb)) || (yield* bestFirst(2.5, 0.4 * maxMemoryMb));
}
