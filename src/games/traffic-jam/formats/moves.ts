import { GameError, quote } from '../../../core/errors.js';
import type { Move } from '../rules/puzzle.js';

const MAX_CHARACTERS = 1_000_000;

/** The headings of a table, the keys of JSON, and the words of "move B right by 2 cells". */
const FILLER = /\b(car|vehicle|id|moves?|by|steps?|cells?|direction|distance|solution)\b|[\s,;:"'()[\]{}]/gi;

/** As in `B+2` or `B 2`. It is tried first, since an id may end like a direction: `AD 2`. */
const BY_NUMBER = /^(\S{1,16}?)(?: ?([+-][1-9]\d?)| ([1-9]\d?))(?: |$)/;
/** As in `B right 2`, `B R 2` or `BR2`. Without a number it is one cell. */
const BY_DIRECTION =
  /^(\S{1,16}?)(?:[ -](left|right|up|down|[lrud])|([lrud])(?=\d))(?: ?([1-9]\d?))?(?: |$)/i;

function readFirstMove(text: string): [move: Move, length: number] | undefined {
  const numbered = BY_NUMBER.exec(text);
  if (numbered) return [{ id: numbered[1], by: Number(numbered[2] ?? numbered[3]) }, numbered[0].length];
  const found = BY_DIRECTION.exec(text);
  if (!found) return;
  const [whole, id, word, letter = word, cells = 1] = found;
  const move = { id, by: /^[lu]/i.test(letter) ? -cells : +cells };
  // Hidden, so that the move equals a plain one, while "right" still cannot send a vehicle down.
  return [Object.defineProperty(move, 'axis', { value: /^[lr]/i.test(letter) ? 'x' : 'y' }), whole.length];
}

/** Reads moves such as `B+2 C-1`, `B right 2` or `BR2`, or a CSV of car and move. A fault throws a `GameError`. */
export function parseMoves(text: string): Move[] {
  if (typeof text !== 'string') throw new GameError('bad-action', `Text is needed, not ${quote(text)}`);
  if (text.length > MAX_CHARACTERS)
    throw new GameError('over-limit', `The text has more than ${MAX_CHARACTERS} characters`);
  const moves: Move[] = [];
  text.split(/\r\n?|\n/).forEach((line, index) => {
    let rest = line
      .replaceAll('−', '-')
      .replace(/^\s*\d+[.)] |\.(?!\S)/g, ' ')
      .replace(FILLER, ' ')
      .replace(/ +/g, ' ')
      .trim();
    while (rest) {
      const [move, length] = readFirstMove(rest) ?? [];
      // # is also an id, but then a move follows it.
      if (!move && /^(#|```)/.test(rest)) return;
      if (!move)
        throw new GameError(
          'bad-action',
          `Line ${index + 1}: Expected a move such as B+2, not ${quote(rest)}`,
        );
      moves.push(move);
      rest = rest.slice(length);
    }
  });
  return moves;
}

/** Whether pasted text is a list of moves rather than a puzzle. It never throws. */
export function looksLikeMoves(text: string): boolean {
  // A board with a number after it, and a grid of numbers, would pass for moves too.
  if (/[\w.]{16}|(\b\d\d?[ ,;\t]{1,3}-?){3}\d/.test(text)) return false;
  try {
    return parseMoves(text).length > 0;
  } catch {
    // A slip among signed moves or directions should be reported as one. No puzzle starts with two of them.
    return /^\s*(\w{1,2}(\+\d|-\d| (left|right|up|down)( \d)?)[\s,;]+){2}/i.test(text);
  }
}
