import './fetch-languages.js';
import '../tetris-game.js';
