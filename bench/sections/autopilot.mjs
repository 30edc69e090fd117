import { snake } from '../../dist/cdn/engines.js';
import { watchAutopilot } from '../autopilot.mjs';
import { isolate } from '../isolate.mjs';
import { quantile, sum, timed } from '../meters.mjs';

export const title = 'Snake’s autopilot';
export const method =
  '`classic` games on `autoplay`, with every decision timed apart from the tick. 50×52 has ten times the cells of 16×16; filling it takes minutes, so that game is cut short. The two on 200×200 show whether a decision costs more later in a game.';

export function measure(cols, rows, games, maxSteps, mode = 'endless') {
  const decisionsMs = [];
  const watch = (decide) => {
    const { value, ms } = timed(decide);
    decisionsMs.push(ms);
    return value;
  };
  const matches = Array.from({ length: games }, (_, i) => {
    const match = watchAutopilot(snake, { cols, rows, mode, seed: `bench ${i}` }, watch);
    const lastDecision = decisionsMs.length + maxSteps;
    while (match.status === 'playing' && decisionsMs.length < lastDecision) match.advance(50);
    return match;
  });
  return {
    Board: `${cols}×${rows}`,
    Mode: mode,
    Games: games,
    Filled: matches.filter(({ result }) => result?.won).length,
    'Mean score': sum(matches.map(({ score }) => score)) / games,
    'Mean steps': sum(matches.map(({ state }) => state.steps)) / games,
    'Mean ms a decision': sum(decisionsMs) / decisionsMs.length,
    '99th percentile': quantile(decisionsMs, 0.99),
    Longest: quantile(decisionsMs, 1),
  };
}

export async function* rows({ scale, sizes }) {
  // No game on the first two boards comes near its limit, except in a quick run.
  yield isolate(import.meta.url, measure, [16, 16, scale(10), scale(100_000)]);
  yield isolate(import.meta.url, measure, [30, 30, scale(2), scale(100_000)]);
  yield isolate(import.meta.url, measure, [50, 52, 1, scale(30_000)]);
  for (const steps of sizes(5000)) yield isolate(import.meta.url, measure, [200, 200, 1, steps]);
  for (const mode of ['portal', 'maze', 'peaceful']) {
    yield isolate(import.meta.url, measure, [16, 16, scale(20), scale(100_000), mode]);
  }
}
