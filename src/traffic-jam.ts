import { TrafficJam } from './elements/traffic/traffic-jam.js';
import { supplyWhole } from './elements/traffic/whole.js';
import { define } from './shell/define.js';

supplyWhole();
define('traffic-jam', TrafficJam);

export { TrafficJam };
export type * from './shell/public-types.js';
export type { TrafficAction, TrafficState } from './engines/traffic/game.js';
export type { Move } from './engines/traffic/puzzle.js';
export type { Solution } from './engines/traffic/solve.js';

declare global {
  interface HTMLElementTagNameMap {
    'traffic-jam': TrafficJam;
  }
}
