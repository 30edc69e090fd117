import { isFumen } from './board.js';
import { Field } from '../rules/field.js';
import { FUMEN_COLS, FUMEN_VISIBLE_ROWS, readFumen } from './fumen.js';
import type { TetrisOptions } from '../rules/options.js';
import { fromActive, slide, toActive } from '../rules/pieces.js';

/** Turns a fumen in `board` into the plain options that start from its first page. */
export function expandFumen(options: Required<TetrisOptions>): Required<TetrisOptions> {
  const { board: text, rows, active, sequence } = options;
  if (!isFumen(text)) return options;
  const [{ board, piece: shown }] = readFumen(text!);
  const plain = { ...options, cols: FUMEN_COLS, board: board.join('/') };
  if (!shown || active || sequence) return plain;
  const field = new Field(FUMEN_COLS, rows, board.slice(-rows));
  const piece = slide(fromActive(shown), 0, rows - FUMEN_VISIBLE_ROWS);
  // A piece that has landed shows where to put it, so the player gets it from the top.
  return field.fits(piece) && field.fits(piece, 0, 1)
    ? { ...plain, active: toActive(piece) }
    : { ...plain, sequence: shown.type };
}
