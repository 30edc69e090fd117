import { boardError, type Cell } from '../../../core.js';
import type { Board } from './board.js';
import { step, type Direction } from './direction.js';
import { DEFAULT_HEAD_AT, DEFAULT_ITEM_AT, defaultBody, layBody } from './layout.js';
import type { SnakeRules } from './rule-sets.js';

/** Open cells ahead that give a player time to react. */
const RUN_UP_CELLS = 3;
/** When a start is rated, an open cell beside the body counts as much as all the open cells ahead. */
const SIDE_WORTH = 3;
/** This outweighs everything else, so a snake starts facing a wall only if it has to. */
const FIRST_STEP_WORTH = 100;

/** How a game can begin. */
export interface Starts {
  /** How many equally good bodies there are. */
  count: number;
  /** One of them, head first. */
  bodyAt(index: number): Cell[];
  /** The first item, unless it is to be drawn at random. */
  item?: Cell;
}

/**
 * Throws a `GameError` if the board has no room for the snake and an apple.
 * @param duel - The snake keeps to the left third, with as much room across the board for its rival. It gets a neck
 *   to give it a heading, even where it will be a lone head.
 */
export function findStarts(board: Board, rules: SnakeRules, duel?: boolean): Starts {
  const { startLength } = rules;
  const start = duel ? 'clear' : rules.start;
  const { cols, rows } = board;
  const isOpen = (x: number, y: number): boolean =>
    board.isOpenAt(x, y) && (!duel || board.isOpenAt(cols - 1 - x, rows - 1 - y));
  const fits = ({ x, y }: Cell): boolean => (!duel || 3 * x < cols) && isOpen(x, y);
  if (board.area.length > (duel ? 2 : 1) * startLength) {
    if (start === 'fixed') {
      const item = { x: DEFAULT_ITEM_AT, y: DEFAULT_ITEM_AT };
      const body = defaultBody(DEFAULT_HEAD_AT, DEFAULT_HEAD_AT);
      if ([item, ...body].every(fits)) return { count: 1, bodyAt: () => body, item };
      const centred = defaultBody(board.cols >> 1, board.rows >> 1);
      if (centred.every(fits)) return { count: 1, bodyAt: () => centred };
    }
    const length = Math.max(startLength, duel ? 2 : 1);
    const openNeighbour = (cell: Cell, direction: Direction): Cell | null => {
      const next = board.neighbour(cell, direction);
      return fits(next) ? next : null;
    };
    const lay = (head: Cell): Cell[] | null => layBody([head], length, openNeighbour);
    const heads =
      start === 'anywhere'
        ? board.area
        : roomiest(board.area.filter(fits), (head) => {
            const body = lay(head);
            return body ? roomAround(board, body, isOpen) : -1;
          });
    if (heads.length) return { count: heads.length, bodyAt: (index) => lay(heads[index])! };
  }
  const snakes = duel ? 'two opposite snakes' : 'a snake';
  throw boardError(`has no room for an apple and ${snakes} of length ${startLength}`);
}

/** The heads with the most room. One with less than 0 has no place for a body. */
function roomiest(heads: Cell[], roomOf: (head: Cell) => number): Cell[] {
  const rooms = heads.map(roomOf);
  const most = rooms.reduce((a, b) => Math.max(a, b), 0);
  return heads.filter((_, index) => rooms[index] === most);
}

/** Rates a body by the open cells beside and ahead of it. Edges count as walls even where they join. */
function roomAround(board: Board, body: Cell[], isOpen: (x: number, y: number) => boolean): number {
  const heading = board.directionBetween(body[1], body[0]);
  const first = board.neighbour(body[0], heading);
  let room = isOpen(first.x, first.y) ? FIRST_STEP_WORTH : 0;
  for (let i = 0; i < body.length; i++) {
    const { x, y } = body[i];
    room += SIDE_WORTH * (+isOpen(x, y - 1) + +isOpen(x - 1, y) + +isOpen(x, y + 1) + +isOpen(x + 1, y));
  }
  let ahead = step(body[0], heading);
  for (let i = 0; i < RUN_UP_CELLS && isOpen(ahead.x, ahead.y); i++) {
    room++;
    ahead = step(ahead, heading);
  }
  return room;
}
