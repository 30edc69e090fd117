// The tag without its heavy modules, which come on first use.
import { TetrisGame } from '../games/tetris/element/tetris-game.js';
import { define } from '../element/define.js';
import { fetchLanguages } from './fetch-languages.js';

fetchLanguages();
define('tetris-game', TetrisGame);
