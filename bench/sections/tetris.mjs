import { tetris } from '../../dist/cdn/engines.js';
import { followPlan, planGame } from '../autopilot.mjs';
import { isolate } from '../isolate.mjs';
import { quantile, timed } from '../meters.mjs';

const ROUNDS = 25;

export const title = 'Tetris through `Match`';
export const method = `The autopilot plans a game beforehand. Its shifts, turns and drops are then played into a fresh \`Match\`, with gravity, cleared rows and recording. The median of ${ROUNDS} rounds.`;

export function measure(options, taps) {
  const timesMs = Array.from({ length: ROUNDS }, () => {
    const { value: match, ms } = timed(() => followPlan(tetris, options, taps));
    if (!match.result?.won) throw new Error('The plan did not place all of its pieces.');
    return ms;
  });
  return {
    Rules: options.rules,
    Pieces: options.pieces,
    Inputs: taps.length,
    'Pieces a second': (1000 * options.pieces) / quantile(timesMs, 0.5),
  };
}

export async function* rows({ sizes }) {
  for (const rules of ['classic', 'modern']) {
    for (const pieces of sizes(2000)) {
      const options = { rules, pieces, seed: 'bench' };
      yield isolate(import.meta.url, measure, [options, planGame(tetris, options)]);
    }
  }
}
