import { Match, snake } from '../../dist/cdn/engines.js';
import { isolate } from '../isolate.mjs';
import { timed } from '../meters.mjs';

const SIDE = 200;

export const title = 'A tick of a long snake';
export const method = `A ${SIDE}×${SIDE} board with \`wrap\` and 50 apples, through \`Match\`. The last fifth of the snake’s growth is timed.`;

export function measure(length) {
  // At the top level the delay no longer changes.
  const match = new Match(snake, { cols: SIDE, rows: SIDE, wrap: true, apples: 50, level: 11 });
  const { delayMs } = match.state;
  // A whole row, then one down: this spiral visits every cell before it meets itself.
  const growTo = (goal) => {
    let ticks = 0;
    for (; match.score + 1 < goal; ticks += SIDE) {
      if (match.result) throw new Error(`The snake ended early: ${match.result.reason}`);
      match.input('right');
      match.advance((SIDE - 1) * delayMs);
      match.input('down');
      match.advance(delayMs);
    }
    return ticks;
  };
  growTo(0.8 * length);
  const { value: ticks, ms } = timed(() => growTo(length));
  return { Segments: length, 'Ticks timed': ticks, 'ns a tick': (1e6 * ms) / ticks };
}

export async function* rows({ sizes }) {
  for (const length of sizes(3900)) yield isolate(import.meta.url, measure, [length]);
}
