import { expected } from './faults.js';
import { findOpening, wordsOf } from './lines.js';
import { limitPuzzles, type Reader } from './lot.js';
import { readWord } from './one-line.js';

/** A 4 by 4 lot in the usual form. The long form is never shorter, and a row of a grid never as long. */
const SHORTEST_PUZZLE = 16;

/** One puzzle a line, in the usual or the long form, with any numbers around it. */
export const readPack: Reader = (lines, red) => {
  const first = findOpening(lines, (line) =>
    wordsOf(line).some((word) => word.length >= SHORTEST_PUZZLE && !/\s/.test(word)),
  );
  if (first < 0) return;
  limitPuzzles(lines.length - first);
  return lines.slice(first).map((line) => {
    const [word, extra] = wordsOf(line).filter((it) => Number.isNaN(Number(it)));
    if (!word || extra) expected(line, 'one puzzle');
    return readWord(line, word, red);
  });
};
