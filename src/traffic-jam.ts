import { TrafficJam } from './elements/traffic/traffic-jam.js';
import { define } from './shell/define.js';

define('traffic-jam', TrafficJam);

export { TrafficJam };
export type { GameDetail, GameEventMap } from './shell/events.js';
