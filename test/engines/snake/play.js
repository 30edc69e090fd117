import { Match } from '../../../src/core/match.js';
import { snake } from '../../../src/games/snake/index.js';

export const RULE_SETS = ['classic', 'field', 'modern'];
export const ARROWS = ['up', 'down', 'left', 'right'];

export const cells = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
export const key = ({ x, y }) => `${x},${y}`;

/** Taps the arrows, lets one tick pass and returns the state. */
export function tick(match, ...arrows) {
  for (const arrow of arrows) match.input(arrow);
  match.advance(match.liveState.dueMs - match.timeMs);
  return match.state;
}

/** The first of a fixed run of seeds whose start passes the test. */
export function matchWhere(options, accepts) {
  for (let seed = 0; seed < 5000; seed++) {
    const match = new Match(snake, { ...options, seed: `${seed}` });
    if (accepts(match.state)) return match;
  }
  throw new Error('No seed starts like that');
}

/** A started match that plays itself. */
export function autoplay(options) {
  const match = new Match(snake, { ...options, autoplay: true });
  match.start();
  return match;
}
