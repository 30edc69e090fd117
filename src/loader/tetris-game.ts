// The tag without its heavy modules, which come on first use.
import { TetrisGame } from '../elements/tetris/tetris-game.js';
import { define } from '../shell/define.js';
import { fetchLanguages } from './fetch-languages.js';

fetchLanguages();
define('tetris-game', TetrisGame);
