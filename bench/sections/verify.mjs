import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Match, snake, tetris, verify } from '../../dist/cdn/engines.js';
import { followPlan, planGame } from '../autopilot.mjs';
import { isolate } from '../isolate.mjs';
import { timed } from '../meters.mjs';

export const title = '`verify`';
export const method =
  'One call on the JSON text of a recording, from a cold start. The format’s limits are 1,000,000 inputs and 5,000,000 ticks.';

function playedTetris(pieces) {
  const options = { rules: 'modern', pieces, seed: 'bench' };
  return followPlan(tetris, options, planGame(tetris, options));
}

/** Squares laid side by side clear their rows for ever, and need no planning. */
function manyInputs(count) {
  const lap = [-4, -2, 0, 2, 4].flatMap((by) => [
    ...Array(Math.abs(by)).fill(by < 0 ? 'left' : 'right'),
    'hard-drop',
  ]);
  // The start is an input too.
  const taps = Array.from({ length: count - 1 }, (_, i) => [10 * i, lap[i % lap.length]]);
  return followPlan(tetris, { sequence: 'O'.repeat(Math.ceil(count / 3)) }, taps);
}

/** Only at the top level and speed do so many ticks fit into the 24 hours of a recording. */
function manyTicks(count) {
  const match = new Match(snake, { wrap: true, level: 11, speed: 10 });
  match.input('right');
  match.advance(count * match.state.delayMs);
  return match;
}

const GAMES = [
  ['pieces of Tetris', playedTetris, 100],
  ['inputs of Tetris', manyInputs, 100_000],
  ['ticks of Snake', manyTicks, 500_000],
];

export function measure(file, score) {
  const json = readFileSync(file, 'utf8');
  const { value: verdict, ms } = timed(() => verify(json));
  if (verdict.score !== score) throw new Error(`verify gives ${verdict.score}, not ${score}.`);
  return { 'JSON kB': json.length / 1000, ms };
}

/** The text goes by way of a file: sent as a message, its copies would count towards the peak memory. */
async function measureAlone(recording, score) {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  const file = join(folder, 'recording.json');
  try {
    writeFileSync(file, JSON.stringify(recording));
    return await isolate(import.meta.url, measure, [file, score]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function* rows({ sizes }) {
  for (const [unit, play, usual] of GAMES) {
    for (const size of sizes(usual)) {
      const { recording, score, result } = play(size);
      if (result && !result.won) throw new Error(`The game of ${size} ${unit} ended early.`);
      yield { Size: size, Of: unit, ...(await measureAlone(recording, score)) };
    }
  }
}
