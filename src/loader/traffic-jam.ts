// The tag without its heavy modules, which come on first use.
import { TrafficJam } from '../elements/traffic/traffic-jam.js';
import { define } from '../shell/define.js';
import { fetchLanguages } from './fetch-languages.js';

fetchLanguages();
define('traffic-jam', TrafficJam);
