import { Match, trafficJam } from '../../dist/cdn/engines.js';
import { isolate } from '../isolate.mjs';
import { quantile, sum, timed } from '../meters.mjs';

export const title = 'Generator';
export const method = 'The time to deal a 6×6 match of a `difficulty`, with another seed each time.';

export function measure(difficulty, count) {
  const timesMs = Array.from(
    { length: count },
    (_, i) => timed(() => new Match(trafficJam, { difficulty, seed: `bench ${i}` })).ms,
  );
  return {
    Difficulty: difficulty,
    Puzzles: count,
    'Mean ms': sum(timesMs) / count,
    Median: quantile(timesMs, 0.5),
    Longest: quantile(timesMs, 1),
  };
}

export async function* rows({ sizes }) {
  for (const difficulty of ['easy', 'medium', 'hard', 'expert']) {
    for (const count of sizes(3)) yield isolate(import.meta.url, measure, [difficulty, count]);
  }
}
