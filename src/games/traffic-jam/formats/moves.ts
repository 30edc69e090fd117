import { GameError, quote } from '../../../core/errors.js';
import type { Move } from '../rules/puzzle.js';
import { escapeId, unescapeId } from './ids.js';
import { parsePuzzles } from './parse.js';

const MAX_CHARACTERS = 1_000_000;
/** The start of a text is enough to tell moves from puzzles, and a pack can be megabytes long. */
const SAMPLE_CHARACTERS = 50_000;
const MAX_CELLS = 99;
const VALID_ID = /^[^\s\p{C}]{1,16}$/u;

const SEPARATORS = /[\s,;:"'()[\]{}]+/;
/** The headings of a table, the keys of JSON, and the words of "move B right by 2 cells". */
const FILLER = /^(car|vehicle|id|moves?|by|steps?|cells?|direction|distance|solution)$/i;
/** Notes that could be mistaken for moves: a count of them, and the separator line of a spreadsheet. */
const NOTE = /# \d+ moves?\b.*|^\W*total[\s,;:"]+\d+(?: moves?)?\W*$|^\W*sep=."?$/i;
/** What would be misread in an id: separators, the escape mark, a minus sign, and the start of a comment. */
const SPECIAL_IN_ID = /[,;:"'()[\]{}~−`]|^#(?=.)/g;

/** As in `B+2` or `B 2`. It is tried first, since an id may end like a direction: `AD 2`. */
const BY_NUMBER = /^(\S{1,80}?)(?: ?([+-][1-9]\d?)| ([1-9]\d?))(?: |$)/;
/** As in `B right 2`, `B R 2` or `BR2`. Without a number it is one cell. */
const BY_DIRECTION =
  /^(\S{1,80}?)(?:[ -](left|right|up|down|[lrud])|([lrud])(?=\d))(?: ?([1-9]\d?))?(?: |$)/i;
/** As in `A rigth 4`, where the word is no direction. */
const WITH_OTHER_WORD = /^\S{1,2} (\p{L}{2,6})(?: \d\d?(?: |$)|$)/u;
/** The end of a move with a sign or a direction. `B 2` and `B D` could as well be cells of a grid. */
const CLEAR_ENDING = /([+-]\d+|[lrud] ?\d+|(left|right|up|down)( ?\d+)?) ?$/i;

/** A move, and the text that it was read from. */
interface SpeltMove {
  move: Move;
  text: string;
}

/** The moves of a line, and the text from its first fault on. */
interface MovesLine {
  moves: SpeltMove[];
  unread: string;
}

function readFirstMove(text: string): SpeltMove | undefined {
  const numbered = BY_NUMBER.exec(text);
  const found = numbered ?? BY_DIRECTION.exec(text);
  if (!found) return;
  const id = unescapeId(found[1]);
  if (!VALID_ID.test(id)) return;
  if (numbered) return { move: { id, by: Number(numbered[2] ?? numbered[3]) }, text: found[0] };
  const direction = found[2] ?? found[3];
  const cells = Number(found[4] ?? 1);
  const move = { id, by: /^[lu]/i.test(direction) ? -cells : cells };
  // `checkSolution` uses the axis to refuse "right" for an upright vehicle. It is not enumerable, so that the
  // move still equals a plain `{ id, by }`.
  Object.defineProperty(move, 'axis', { value: /^[lr]/i.test(direction) ? 'x' : 'y' });
  return { move, text: found[0] };
}

/** `#` is also a usual id: `#+2` and `# up` are moves, while `#week-3` and `# up next` are comments. */
function startsComment(text: string): boolean {
  if (!text.startsWith('#')) return text.startsWith('```');
  const first = readFirstMove(text);
  if (!first || !/^#\d*$/.test(first.move.id)) return true;
  const after = text.slice(first.text.length);
  const isComplete = /[+-]\d|[a-z] ?\d/i.test(first.text);
  return !isComplete && after !== '' && !readFirstMove(after);
}

/** The words that carry meaning, with one space between them: no line number, punctuation or filler. */
function simplify(line: string): string {
  return line
    .replaceAll('−', '-')
    .replace(NOTE, '')
    .replace(/(?<=\d)\.0(?![^\s,;"])/g, '')
    .replace(/^\s*\d+[.)]\s|\.(?!\S)/g, ' ')
    .split(SEPARATORS)
    .filter((word) => word && !FILLER.test(word))
    .join(' ');
}

function readLine(line: string): MovesLine {
  const moves: SpeltMove[] = [];
  let rest = simplify(line);
  while (rest && !startsComment(rest)) {
    const first = readFirstMove(rest);
    if (!first) return { moves, unread: rest };
    moves.push(first);
    rest = rest.slice(first.text.length);
  }
  return { moves, unread: '' };
}

function readLines(text: string): MovesLine[] {
  return text.split(/\r\n?|\n/).map(readLine);
}

function describeFault(unread: string): string {
  const word = WITH_OTHER_WORD.exec(unread)?.[1];
  if (word) return `Expected left, right, up or down, not ${quote(word)}`;
  const [first, second = ''] = unread.split(' ', 2);
  const isOneMove = second && !readFirstMove(unread.slice(first.length + 1));
  return `Expected a move such as B+2, not ${quote(isOneMove ? `${first} ${second}` : first)}`;
}

/** Reads moves such as `B+2 C-1`, `B right 2` or `BR2`, or a CSV of car and move. A fault throws a `GameError`. */
export function parseMoves(text: string): Move[] {
  if (typeof text !== 'string') throw new GameError('bad-action', `Text is needed, not ${quote(text)}`);
  if (text.length > MAX_CHARACTERS)
    throw new GameError('over-limit', `The text has more than ${MAX_CHARACTERS} characters`);
  return readLines(text).flatMap(({ moves, unread }, index) => {
    if (unread) throw new GameError('bad-action', `Line ${index + 1}: ${describeFault(unread)}`);
    return moves.map(({ move }) => move);
  });
}

/** Writes moves as one line, such as `B+2 C-1`, which `parseMoves` reads back. What is no move throws a `GameError`. */
export function formatMoves(moves: readonly Move[]): string {
  if (!Array.isArray(moves))
    throw new GameError('bad-action', `A list of moves is needed, not ${quote(moves)}`);
  return Array.from(moves, formatMove).join(' ');
}

function formatMove(move: Move, index: number): string {
  const { id, by } = move ?? {};
  if (typeof id !== 'string' || !VALID_ID.test(id))
    throw new GameError('bad-action', `Move ${index + 1}: Expected the id of a vehicle, not ${quote(id)}`);
  if (!Number.isInteger(by) || by === 0 || Math.abs(by) > MAX_CELLS) {
    throw new GameError(
      'bad-action',
      `Move ${index + 1}: Expected 1 to ${MAX_CELLS} cells either way, not ${quote(by)}`,
    );
  }
  return `${escapeId(id, SPECIAL_IN_ID)}${by > 0 ? '+' : ''}${by}`;
}

function isPuzzleText(text: string): boolean {
  try {
    parsePuzzles(text);
    return true;
  } catch {
    return false;
  }
}

/** A one-line board with a number after it, and a row of numbers, can be read as moves too. */
function isPuzzleLine({ moves }: MovesLine): boolean {
  const text = moves.map((it) => it.text).join('');
  return /[\w.]{16} \d|(\b\d\d? -?){3}\d/.test(text);
}

/** Whether a line has no fault, or has a clear move before its fault, after it, or mistyped. */
function isMeantAsMoves({ moves, unread }: MovesLine): boolean {
  return (
    !unread ||
    moves.some(({ text }) => CLEAR_ENDING.test(text)) ||
    WITH_OTHER_WORD.test(unread) ||
    / \w{1,2}([+-]\d|[lrud]\d| (left|right|up|down)\b)/i.test(unread)
  );
}

/** Whether pasted text is a list of moves, even one with a typo, rather than a puzzle. It never throws. */
export function looksLikeMoves(text: string): boolean {
  const lines = readLines(text.slice(0, SAMPLE_CHARACTERS)).filter(
    (line) => line.moves.length || line.unread,
  );
  if (!lines.length || lines.some(isPuzzleLine)) return false;
  if (lines.every((line) => !line.unread)) return true;
  return 2 * lines.filter(isMeantAsMoves).length >= lines.length && !isPuzzleText(text);
}
