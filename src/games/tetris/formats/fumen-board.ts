import { isFumen } from './board.js';
import { Field } from '../rules/field.js';
import { FUMEN_COLS, FUMEN_VISIBLE_ROWS, readFumen } from './fumen.js';
import type { TetrisOptions } from '../rules/options.js';
import { fromActive, slide, toActive } from '../rules/pieces.js';

const QUIZ = /^#Q=\s*\[([IJLOSTZ]?)]\s*\(([IJLOSTZ]?)\)\s*([IJLOSTZ]*\b)?/i;

/**
 * The pieces of a quiz comment, `#Q=[hold](current)queue`, in the order to deal them. A game starts with nothing
 * held, so the held piece comes second. With hold, the player can then place the pieces in just the same orders.
 */
function quizPieces(comment: string): string {
  const [, hold = '', current = '', queue = ''] = QUIZ.exec(comment) ?? [];
  const coming = current + queue;
  return (coming.slice(0, 1) + hold + coming.slice(1)).toUpperCase();
}

/** Turns a fumen in `board` into the plain options that start from its first page. */
export function expandFumen(options: Required<TetrisOptions>): Required<TetrisOptions> {
  const { board: text, rows, active, sequence } = options;
  if (!isFumen(text)) return options;
  const [{ board, piece: shown, comment }] = readFumen(text!);
  const plain = { ...options, cols: FUMEN_COLS, board: board.join('/') };
  if (active || sequence) return plain;
  const pieces = quizPieces(comment) || shown?.type;
  if (!pieces) return plain;
  if (shown?.type !== pieces[0]) return { ...plain, sequence: pieces };
  const field = new Field(FUMEN_COLS, rows, board.slice(-rows));
  const piece = slide(fromActive(shown), 0, rows - FUMEN_VISIBLE_ROWS);
  // A piece that has landed shows where to put it, so the player gets it from the top.
  return field.fits(piece) && field.fits(piece, 0, 1)
    ? { ...plain, active: toActive(piece), sequence: pieces.slice(1) || null }
    : { ...plain, sequence: pieces };
}
