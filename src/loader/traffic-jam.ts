// The tag without its heavy modules, which come on first use.
import { TrafficJam } from '../games/traffic-jam/element/traffic-jam.js';
import { define } from '../element/define.js';
import { fetchLanguages } from './fetch-languages.js';

fetchLanguages();
define('traffic-jam', TrafficJam);
