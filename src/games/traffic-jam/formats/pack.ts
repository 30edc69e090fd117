import { looksDrawn, readCells } from './drawing.js';
import { expected, type Line } from './faults.js';
import { findOpening, MAX_FIELDS } from './lines.js';
import { isLongForm, readLongForm, sideOf } from './one-line.js';
import { limitPuzzles, SHORTEST_PUZZLE, type Reader } from './reader.js';

/** A shorter piece of a puzzle cannot be told from a word. */
const SHORTEST_PIECE = 5;

function wordsIn({ text }: Line): string[] {
  return text.split(/[\s,;:=|"]+/, MAX_FIELDS);
}

/** The words of a line that look like a puzzle. Given the `side` of the board, a piece of one counts too. */
function boardsIn(line: Line, side?: number): string[] {
  return wordsIn(line).filter((word) => {
    if (word.length < (side ? SHORTEST_PIECE : SHORTEST_PUZZLE) || !/[A-Za-z]/.test(word)) return false;
    const cols = side ?? Math.round(Math.sqrt(word.length));
    const cells = [...word.slice(0, MAX_FIELDS)];
    return isLongForm(word) || looksDrawn(cells, (i) => [cells[i - cols], cells[i + cols]]);
  });
}

/** Puts rows that stand side by side, as in `Easy: ..B. AAB. .... ....`, into the usual form. */
export function joinRows(line: Line): Line {
  const words = wordsIn(line);
  for (let side = 12; side > 3; side--) {
    const rows = words.filter((word) => word.length === side);
    if (rows.length >= side) return { ...line, text: rows.slice(-side).join('') };
  }
  return line;
}

/** One puzzle a line, in the usual or the long form, with any label or numbers around it. */
export const readPack: Reader = (lines, { red }) => {
  const hasBoard = (line: Line): boolean => boardsIn(line).length > 0;
  const first = findOpening(lines, hasBoard);
  if (first < 0) return;
  limitPuzzles(lines.length - first);
  const last = lines.findLastIndex(hasBoard);
  const side = Math.round(Math.sqrt(boardsIn(lines[first])[0].length));
  // The lines just outside count too, since a pack that was copied in part starts or ends with a piece.
  return lines.slice(first && first - 1, last + 2).flatMap((line) => {
    const boards = boardsIn(line);
    const [word = boardsIn(line, side)[0], extra] = boards;
    const isTitle = line === lines[first - 1] || line === lines[last + 1] || /[a-np-z]{2}/.test(line.text);
    if (!word && isTitle) return [];
    if (!word || extra) expected(line, 'one puzzle');
    if (isLongForm(word)) return readLongForm(line, word, red);
    const cols = sideOf(line, word);
    // With dots for empty cells, A is often an ordinary car and X the red one.
    const exitRow = word.slice(((cols - 1) >> 1) * cols).slice(0, cols);
    const isUsual = word.includes('AA') && !(word.includes('.') && /^(?!.*AA).*XX/.test(exitRow));
    return readCells(line, [...word], cols, red ?? (isUsual ? 'A' : undefined));
  });
};
