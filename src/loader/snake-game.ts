// The tag without its heavy modules, which come on first use.
import { SnakeGame } from '../elements/snake/snake-game.js';
import { define } from '../shell/define.js';
import { fetchLanguages } from './fetch-languages.js';

fetchLanguages();
define('snake-game', SnakeGame);
