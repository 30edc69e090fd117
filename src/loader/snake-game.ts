// The tag without its heavy modules, which come on first use.
import { SnakeGame } from '../games/snake/element/snake-game.js';
import { define } from '../element/define.js';
import { fetchLanguages } from './fetch-languages.js';

fetchLanguages();
define('snake-game', SnakeGame);
