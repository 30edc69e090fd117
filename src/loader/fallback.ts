// Built as one file without imports, which the loader fetches when a game's own chunks fail.
import './fetch-languages.js';
import '../index.js';
