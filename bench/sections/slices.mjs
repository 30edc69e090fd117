import { solveAsync } from '../../dist/cdn/engines.js';
import { isolate } from '../isolate.mjs';
import { quantile, sum } from '../meters.mjs';
import { strewnPuzzle } from '../puzzles.mjs';

export const title = 'How long `solveAsync` holds the thread';
export const method =
  'One 12×12 lot, chosen because its search does all the work that its memory allows. A slice is the time from one call of `onProgress` to the next, with the first and the last counted too.';

export async function measure(maxMemoryMb) {
  const puzzle = strewnPuzzle(4, 44);
  const marksMs = [];
  const mark = () => marksMs.push(performance.now());
  mark();
  const { status, explored } = await solveAsync(puzzle, { maxMemoryMb, onProgress: mark });
  mark();
  const slicesMs = marksMs.slice(1).map((ms, i) => ms - marksMs[i]);
  return {
    '`maxMemoryMb`': maxMemoryMb,
    Status: status,
    Explored: explored,
    'Total ms': sum(slicesMs),
    'Median slice ms': quantile(slicesMs, 0.5),
    '99th percentile': quantile(slicesMs, 0.99),
    Longest: quantile(slicesMs, 1),
  };
}

export async function* rows({ sizes }) {
  for (const mb of sizes(12)) yield isolate(import.meta.url, measure, [mb]);
}
