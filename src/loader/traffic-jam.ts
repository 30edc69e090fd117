// The tag without its heavy modules, which come on first use.
import { TrafficJam } from '../elements/traffic/traffic-jam.js';
import { define } from '../shell/define.js';
import './fetch-languages.js';

define('traffic-jam', TrafficJam);
