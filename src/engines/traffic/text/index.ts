export { formatPuzzle, spellPuzzle } from './format.js';
export { parsePuzzle, parsePuzzles, type ParseOptions } from './parse.js';
