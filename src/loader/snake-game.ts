// The tag without its heavy modules, which come on first use.
import { SnakeGame } from '../elements/snake/snake-game.js';
import { define } from '../shell/define.js';
import './fetch-languages.js';

define('snake-game', SnakeGame);
