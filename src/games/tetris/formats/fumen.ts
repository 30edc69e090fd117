// Fumen is the text in which Tetris players share boards. This reads version 115.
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
/** A run of cells is `CELLS` times its change of mark, counted from -8, plus its length, counted from 1. */
const UNCHANGED_RUN = 8 * CELLS + CELLS - 1;
const EMPTY_ROW = '..........';

// A page's flags.
const RAISES = 1;
const MIRRORS = 2;
const HAS_COMMENT = 8;
const STAYS_LOOSE = 16;

/** Reads the next number, of so many digits. */
type Read = (digits: number) => number;

function badFumen(cause: string): GameError {
  return new GameError('bad-board', `The fumen ${cause}`);
}

/** Applies a page's runs of changes. False if they change nothing. */
function changeCells(cells: string[], read: Read): boolean {
  for (let i = 0; i < CELLS;) {
    const run = read(2);
    if (!i && run === UNCHANGED_RUN) return false;
    for (const end = i + (run % CELLS); i <= end; i++) {
      const mark = i < CELLS && MARKS[MARKS.indexOf(cells[i]) + Math.floor(run / CELLS) - 8];
      if (!mark) throw badFumen('has a spoilt field');
      cells[i] = mark;
    }
  }
  return true;
}

/** From the lowest bits up: three for the type, two for the orientation, and the cell at its centre. */
function toPiece(code: number): Piece | null {
  if (!(code % 8)) return null;
  const type = MARKS[code % 8] as PieceType;
  const shape = SHAPES[type][[2, 1, 0, 3][(code >> 3) % 4]];
  // Fumen is older than the Super Rotation System: its I, O, S and Z turn about one of their own cells.
  const centre = 'JLT'.includes(type)
    ? { x: 1, y: 1 }
    : shape.cells[type === 'O' ? 0 : type === 'S' ? 2 * (shape.turns % 2) : 1];
  const cell = (code >> 5) % CELLS;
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

/** A comment like `#Q=[hold](piece)queue;later` is a quiz. Later pages show it less the pieces that locked. */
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

/** Reads a page at a time, so that the first costs no more than its own text. */
export function* readFumen(text: string): Generator<FumenPage, void> {
  // In a link it may be escaped, and have more after it. Editors break it up with `?`.
  const [, data] = (typeof text === 'string' && /[vmd]115@([^&#]*)/i.exec(unescape(text))) || [];
  if (data === undefined) throw badFumen(`must be of version 115, which begins v115@, not ${quote(text)}`);
  const digits = data.replace(/[?\s]+/g, '');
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
    else if (!changeCells(cells, read)) unchangedPages = read(1);
    const code = read(3);
    const piece = toPiece(code);
    const flags = Math.floor((code >> 5) / CELLS);
    if (flags & HAS_COMMENT) comment = readComment(read);
    const rows = toRows(cells.slice(0, FIELD_CELLS));
    while (rows[0] === EMPTY_ROW) rows.shift();
    yield { board: rows, piece: piece && toActive(piece), comment };
    if (flags & STAYS_LOOSE) continue;
    cells = lockPiece(cells, piece, flags);
    if (piece) comment = playQuiz(comment, piece.shape.type);
  } while (at < digits.length);
}

/** The pages of a fumen of version 115, or of a link to one. Anything wrong with it throws a `GameError`. */
export function parseFumen(text: string): FumenPage[] {
  const pages: FumenPage[] = [];
  for (const page of readFumen(text))
    if (pages.push(page) > MAX_PAGES)
      throw new GameError('over-limit', `The fumen has over ${MAX_PAGES} pages`);
  return pages;
}
