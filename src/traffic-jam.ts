import { TrafficJam } from './games/traffic-jam/element/traffic-jam.js';
import { define } from './element/define.js';

define('traffic-jam', TrafficJam);

export { TrafficJam };
export type * from './element/public-types.js';
export type { TrafficAction, TrafficState } from './games/traffic-jam/rules/game.js';
export type { Move } from './games/traffic-jam/rules/puzzle.js';
export type { Solution } from './games/traffic-jam/solver/solve.js';

declare global {
  interface HTMLElementTagNameMap {
    'traffic-jam': TrafficJam;
  }
}
