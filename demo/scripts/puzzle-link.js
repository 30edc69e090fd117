// A link to a puzzle is `#length=36&board=…`. The length comes first, since many a cut board is a smaller puzzle.
import { GameError, parsePuzzle } from '../../dist/cdn/engines.js';

export const linkTo = (board) =>
  new URL(`#${new URLSearchParams({ length: board.length, board })}`, location.href).href;

/** The board in a link's hash, or null if the link is cut off or spoilt. */
export function linkedBoard(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const board = fields.get('board') ?? '';
  // A link that was written by hand need not give a length.
  if (fields.has('length') && Number(fields.get('length')) !== board.length) return null;
  try {
    return parsePuzzle(board) && board;
  } catch (error) {
    if (error instanceof GameError) return null;
    throw error;
  }
}
