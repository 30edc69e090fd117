export { formatPuzzle, spellPuzzle } from './format.js';
export { parsePuzzle, parsePuzzles } from './parse.js';
