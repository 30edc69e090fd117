import './fetch-languages.js';
import '../snake-game.js';
