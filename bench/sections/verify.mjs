import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatRecording, Match, snake, tetris, verify } from '../../dist/cdn/engines.js';
import { followPlan, planGame } from '../autopilot.mjs';
import { isolate } from '../isolate.mjs';
import { timed } from '../meters.mjs';

export const title = '`verify`';
export const method =
  'One call on the JSON text of a recording, from a cold start, then one on its line. Both check the options. The format’s limits are 1,000,000 inputs and 5,000,000 ticks.';

function playedTetris(pieces) {
  const options = { rules: 'modern', pieces, seed: 'bench' };
  const match = followPlan(tetris, options, planGame(tetris, options));
  if (!match.result) throw new Error(`The plan for ${pieces} pieces does not finish the game.`);
  return match;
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

/** Each change is compared with the expected options, and must not cost more for a long one among them. */
function manyChanges(count) {
  const match = new Match(tetris, { sequence: 'IO'.repeat(20_000) });
  const inputs = Array.from({ length: count }, () => [0, 'set', { speed: 1 }]);
  return { recording: { ...match.recording, inputs }, score: 0 };
}

const GAMES = [
  ['pieces of Tetris', playedTetris, 100],
  ['inputs of Tetris', manyInputs, 100_000],
  ['ticks of Snake', manyTicks, 500_000],
  ['changes of speed, with 40 kB of options', manyChanges, 40_000],
];

export function measure(file, options, score) {
  const check = (text) => {
    const { value: verdict, ms } = timed(() => verify(text, { options }));
    if (verdict.score !== score) throw new Error(`verify gives ${verdict.score}, not ${score}.`);
    return ms;
  };
  const json = readFileSync(file, 'utf8');
  const ms = check(json);
  const line = formatRecording(json);
  return { 'JSON kB': json.length / 1000, ms, 'Line kB': line.length / 1000, 'Line ms': check(line) };
}

/** The text goes by way of a file: sent as a message, its copies would count towards the peak memory. */
async function measureAlone(recording, score) {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  const file = join(folder, 'recording.json');
  try {
    writeFileSync(file, JSON.stringify(recording));
    return await isolate(import.meta.url, measure, [file, recording.options, score]);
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
