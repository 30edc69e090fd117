import type { Progress, Search } from './slices.js';
import { BestFirst } from './best-first.js';
import { BreadthFirst } from './breadth-first.js';
import type { BitBoard } from './bit-board.js';
import type { Outcome } from './positions.js';
import { Prover } from './prover.js';

/** More than any search can reach, yet a small integer, which JavaScript engines are quick with. */
const MAX_DEPTH = 1e9;

/** The subgoals that the `Prover` may try over all its bounds, so that memory bounds its time too. */
const SUBGOALS_PER_MB = 250_000;
/** Most puzzles are proven within so many subgoals, and need no answer in the meantime. */
const QUICK_SUBGOALS = 40_000;
/** The first greedy searches have to bring an answer, and get a share of the memory. Later ones earn theirs. */
const FIRST_TURNS = 2;
const SUBGOALS_PER_GREEDY_MB = 2_000_000;

/** The greeds take turns. The first finds some solution soonest, and the others find shorter ones. */
const GREEDS = [8, 3, 2.5, 2, 1.5];

/**
 * Runs one search after another on a puzzle that is not solved, and keeps the best solution so far in `progress`.
 * Says whether that solution, or the lack of one, is proven.
 */
export function* findShortest(
  board: BitBoard,
  bySteps: boolean,
  maxMemoryMb: number,
  progress: Progress,
): Search<boolean> {
  /** Each search looks only for solutions shorter than the best so far. */
  const maxDepth = (): number => (progress.best ?? MAX_DEPTH) - 1;

  function* attempt(search: BreadthFirst | BestFirst | Prover, bound: number): Search<Outcome> {
    const outcome = yield* search.run(progress, bound);
    if (outcome === 'solved') {
      progress.moves = board.movesAlong(search.positions.trail());
      progress.best = progress.moves.reduce((sum, { by }) => sum + (bySteps ? Math.abs(by) : 1), 0);
    }
    search.positions.release();
    return outcome;
  }

  /** Says whether it ends in a proof. */
  function* bestFirst(greed: number, memoryMb: number): Search<boolean> {
    const outcome = yield* attempt(new BestFirst(board, memoryMb, bySteps, greed), maxDepth());
    return outcome === 'exhausted' || (outcome === 'solved' && greed === 1);
  }

  if ((yield* attempt(new BreadthFirst(board, maxMemoryMb, bySteps), MAX_DEPTH)) !== 'full') return true;

  // The prover rules out one length after another. Greedy searches in between lower the best to meet it.
  const byProver = !bySteps;
  if (byProver)
    for (let ruledOut = 0, subgoals = 0, turn = 0; ;) {
      if (ruledOut >= maxDepth()) return true;
      // A bound costs about as much as all lower ones together, so the last but one is not worth its time.
      const bound = ruledOut + (ruledOut + 2 === maxDepth() ? 2 : 1);
      const prover = new Prover(board, maxMemoryMb, SUBGOALS_PER_MB * maxMemoryMb - subgoals);
      const outcome = yield* attempt(prover, bound);
      if (outcome === 'full') break;
      if (outcome === 'exhausted') ruledOut = prover.estimator.hitCeiling ? bound : MAX_DEPTH;
      subgoals += prover.estimator.subgoals;
      if (subgoals < QUICK_SUBGOALS || ruledOut >= maxDepth()) continue;
      const memoryMb = turn < FIRST_TURNS ? maxMemoryMb / 32 : subgoals / SUBGOALS_PER_GREEDY_MB;
      if (yield* bestFirst(GREEDS[turn++ % GREEDS.length], memoryMb)) return true;
    }

  // That leaves A*: with all the memory until there is a solution, then briefly with each greed to shorten it.
  for (const greed of GREEDS) {
    if (yield* bestFirst(greed, maxMemoryMb / (progress.best || greed < GREEDS[0] ? 20 : 1))) return true;
  }
  // What is too much for the prover is too much for exact A* as well.
  return (!byProver && (yield* bestFirst(1, maxMemoryMb))) || (yield* bestFirst(2.5, 0.4 * maxMemoryMb));
}
