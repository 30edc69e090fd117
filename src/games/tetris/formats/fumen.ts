// Fumen is the text in which Tetris players share boards. This reads versions 115 and 110.
import { GameError, quote } from '../../../core/errors.js';
import { cellsOf, SHAPES, toActive, type ActivePiece, type Piece, type PieceType } from '../rules/pieces.js';

/** One page of a fumen. */
export interface FumenPage {
  /** Rows as in the `board` option, top first, with none empty on top. */
  board: string[];
  /** Placed as in a field of 20 rows, so the floor's row has a `y` of 19. */
  piece: ActivePiece | null;
  comment: string;
}

const MAX_PAGES = 10_000;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const MARKS = '.ILOZTJS#';
export const FUMEN_COLS = 10;
export const FUMEN_VISIBLE_ROWS = 20;
const HIDDEN_ROWS = 3;
/** The field has 23 rows, and under them is one of garbage that a page can raise. */
const FIELD_CELLS = 230;
const CELLS = 240;
/** How many of the cells a version writes down. Version 110 lacks the top two rows. */
const CELLS_BY_VERSION: Record<string, number> = { 115: CELLS, 110: CELLS - 2 * FUMEN_COLS };
/** A run stores its change of mark plus this, so that it is never negative. */
const NO_CHANGE = 8;
const EMPTY_ROW = '..........';

// A page's flags.
const RAISES = 1;
const MIRRORS = 2;
const HAS_COMMENT = 8;
const STAYS_LOOSE = 16;

/** Reads the next number, of so many digits. */
type Read = (digits: number) => number;

/** The data of a fumen, without its prefix and breaks. */
interface Encoded {
  digits: string;
  /** From `CELLS_BY_VERSION`. */
  cellCount: number;
}

function badFumen(cause: string): GameError {
  return new GameError('bad-board', `The fumen ${cause}`);
}

/**
 * Applies a page's changes to the cells, and returns false if there are none. They come in runs of cells. The
 * number of a run is `cellCount` times its change of mark, plus its length less one.
 */
function changeCells(cells: string[], cellCount: number, read: Read): boolean {
  for (let i = CELLS - cellCount; i < CELLS;) {
    const run = read(2);
    const change = Math.floor(run / cellCount) - NO_CHANGE;
    const length = (run % cellCount) + 1;
    if (!change && length === cellCount && i === CELLS - cellCount) return false;
    // In some published fumens the last run is too long. Editors ignore the excess.
    for (const end = Math.min(i + length, CELLS); i < end; i++) {
      const mark = MARKS[MARKS.indexOf(cells[i]) + change];
      if (!mark) throw badFumen('has an invalid cell');
      cells[i] = mark;
    }
  }
  return true;
}

/** Decodes a page's piece. From the lowest bits up: three for the type, two for the orientation, and the cell at its centre. */
function toPiece(code: number, cellCount: number): Piece | null {
  if (!(code % 8)) return null;
  const type = MARKS[code % 8] as PieceType;
  const shape = SHAPES[type][[2, 1, 0, 3][(code >> 3) % 4]];
  // Fumen is older than the Super Rotation System: its I, O, S and Z turn about one of their own cells.
  const centre = 'JLT'.includes(type)
    ? { x: 1, y: 1 }
    : shape.cells[type === 'O' ? 0 : type === 'S' ? 2 * (shape.turns % 2) : 1];
  const cell = ((code >> 5) % cellCount) + CELLS - cellCount;
  const x = (cell % FUMEN_COLS) - centre.x;
  const y = Math.floor(cell / FUMEN_COLS) - HIDDEN_ROWS - centre.y;
  const piece: Piece = { shape, x, y, lastMove: 'slide' };
  if (
    cellsOf(piece).some(({ x, y }) => x < 0 || x >= FUMEN_COLS || y < -HIDDEN_ROWS || y >= FUMEN_VISIBLE_ROWS)
  )
    throw badFumen('has a piece outside the field');
  return piece;
}

/** Five digits hold four characters, of text that `escape` has made ASCII. */
function readComment(read: Read): string {
  let text = '';
  for (let i = 0, length = read(2), four = 0; i < length; i++) {
    four = i % 4 ? Math.floor(four / 96) : read(5);
    text += String.fromCharCode(32 + (four % 96));
  }
  return unescape(text);
}

/** A comment like `#Q=[hold](piece)queue;later` is a quiz. This gives the next page's, once a piece has locked. */
function playQuiz(comment: string, type: PieceType): string {
  const [quiz, held, current, next, later = ''] = /^#Q=\[(\w?)]\((\w?)\)(\w*)(?:;(.*))?$/.exec(comment) ?? [];
  if (!quiz) return comment;
  let [hold, queue] = [held, current + next];
  if (type !== queue[0]) {
    if (type !== (hold || queue[1])) return comment;
    [hold, queue] = [queue[0] ?? '', hold + queue.slice(1)];
  }
  queue = queue.slice(1);
  if (!queue) [hold, queue] = ['', hold];
  return queue ? `#Q=[${hold}](${queue[0]})${queue.slice(1)}${later && `;${later}`}` : later;
}

function toRows(cells: string[]): string[] {
  return cells.join('').match(/.{10}/g)!;
}

/** The cells that the next page starts from. */
function lockPiece(cells: string[], piece: Piece | null, flags: number): string[] {
  if (piece)
    for (const { x, y } of cellsOf(piece)) cells[(y + HIDDEN_ROWS) * FUMEN_COLS + x] = piece.shape.type;
  let rows = toRows(cells);
  let garbage = rows.pop()!;
  rows = rows.filter((row) => row.includes('.'));
  if (flags & RAISES) [rows, garbage] = [[...rows, garbage], EMPTY_ROW];
  if (flags & MIRRORS) rows = rows.map((row) => [...row].reverse().join(''));
  return [...(rows.join('') + garbage).padStart(CELLS, '.').slice(-CELLS)];
}

/** Finds the fumen in a text. In a link it may be escaped, and have more after it. */
function findFumen(text: string): Encoded {
  const found = typeof text === 'string' && /[vmd](115|110)@([^&#]*)/i.exec(unescape(text));
  if (!found) throw badFumen(`must be of version 115 or 110, and begin like v115@, not ${quote(text)}`);
  const cellCount = CELLS_BY_VERSION[found[1]];
  // Editors break up the data with `?`, and people with line breaks.
  const data = found[2]
    .split(/[\r\n]/)
    .map((line, i) => (i ? line.trimStart() : line))
    .join('')
    .trimEnd();
  const plain = { digits: data.replace(/[?\s]/g, ''), cellCount };
  if (!data.includes(' ')) return plain;
  // A space is another break, or else the digit `+` after a URL's query has been decoded.
  const withPlus = { digits: data.replaceAll(' ', '+').replace(/[?\s]/g, ''), cellCount };
  return isValid(withPlus) ? withPlus : plain;
}

function isValid(encoded: Encoded): boolean {
  try {
    allPages(encoded);
    return true;
  } catch {
    return false;
  }
}

function* readPages({ digits, cellCount }: Encoded): Generator<FumenPage, void> {
  let at = 0;
  // The lowest digit comes first.
  const read: Read = (count) => {
    if (!count) return 0;
    const character = digits[at++];
    if (!character) throw badFumen('is cut short');
    if (!DIGITS.includes(character)) throw badFumen(`has the stray character ${quote(character)}`);
    return DIGITS.indexOf(character) + DIGITS.length * read(count - 1);
  };

  let cells = Array<string>(CELLS).fill('.');
  let comment = '';
  let unchangedPages = 0;
  do {
    if (unchangedPages) unchangedPages--;
    else if (!changeCells(cells, cellCount, read)) unchangedPages = read(1);
    const code = read(3);
    const piece = toPiece(code, cellCount);
    const flags = Math.floor((code >> 5) / cellCount);
    if (flags & HAS_COMMENT) comment = readComment(read);
    const rows = toRows(cells.slice(0, FIELD_CELLS));
    while (rows[0] === EMPTY_ROW) rows.shift();
    yield { board: rows, piece: piece && toActive(piece), comment };
    if (flags & STAYS_LOOSE) continue;
    cells = lockPiece(cells, piece, flags);
    if (piece) comment = playQuiz(comment, piece.shape.type);
  } while (at < digits.length);
}

function allPages(encoded: Encoded): FumenPage[] {
  const pages: FumenPage[] = [];
  for (const page of readPages(encoded))
    if (pages.push(page) > MAX_PAGES)
      throw new GameError('over-limit', `The fumen has over ${MAX_PAGES} pages`);
  return pages;
}

/** Reads a page at a time, for callers that need only the first. */
export function readFumen(text: string): Generator<FumenPage, void> {
  return readPages(findFumen(text));
}

/** The pages of a fumen of version 115 or 110, or of a link to one. Anything wrong with it throws a `GameError`. */
export function parseFumen(text: string): FumenPage[] {
  return allPages(findFumen(text));
}
