import { boardError, type Cell } from '../../../core.js';
import type { Board } from './board.js';
import { DIRECTIONS, step } from './direction.js';
import { across } from './duel.js';
import { DEFAULT_HEAD_AT, DEFAULT_ITEM_AT, defaultBody, layBody } from './layout.js';
import type { SnakeRules } from './rule-sets.js';

/** Open cells ahead that give a player time to react. */
const RUN_UP_CELLS = 3;
/** An open cell beside the body is worth the whole run-up. */
const SIDE_WORTH = 3;
/** More than all other room together: a snake faces a wall only if it has to. */
const FIRST_STEP_WORTH = 100;

/** How a game can begin. */
export interface Starts {
  /** Equally good bodies, head first. */
  bodies: Cell[][];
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
  const isOpen = (cell: Cell): boolean => board.isOpen(cell) && (!duel || board.isOpen(across(board, cell)));
  const fits = (cell: Cell): boolean => isOpen(cell) && (!duel || 3 * cell.x < board.cols);
  let bodies: Cell[][] = [];
  if (board.area.length > (duel ? 2 : 1) * startLength) {
    if (start === 'fixed') {
      const item = { x: DEFAULT_ITEM_AT, y: DEFAULT_ITEM_AT };
      const body = defaultBody(DEFAULT_HEAD_AT, DEFAULT_HEAD_AT);
      if ([item, ...body].every(fits)) return { bodies: [body], item };
      const centred = defaultBody(board.cols >> 1, board.rows >> 1);
      if (centred.every(fits)) return { bodies: [centred] };
    }
    let mostRoom = 0;
    for (const head of board.area.filter(fits)) {
      const body = layBody([head], Math.max(startLength, duel ? 2 : 1), (cell, direction) => {
        const next = board.neighbour(cell, direction);
        return fits(next) ? next : null;
      });
      if (!body) continue;
      const room = start === 'anywhere' ? 0 : roomAround(board, body, isOpen);
      if (room > mostRoom) [mostRoom, bodies] = [room, []];
      if (room === mostRoom) bodies.push(body);
    }
  }
  if (bodies.length) return { bodies };
  const snakes = duel ? 'two opposite snakes' : 'a snake';
  throw boardError(`has no room for an apple and ${snakes} of length ${startLength}`);
}

/** Rates a body by the open cells beside and ahead of it. Edges count as walls even where they join. */
function roomAround(board: Board, body: Cell[], isOpen: (cell: Cell) => boolean): number {
  const heading = board.directionBetween(body[1], body[0]);
  let room = isOpen(board.neighbour(body[0], heading)) ? FIRST_STEP_WORTH : 0;
  for (const cell of body) {
    for (const direction of DIRECTIONS) if (isOpen(step(cell, direction))) room += SIDE_WORTH;
  }
  let ahead = body[0];
  for (let i = 0; i < RUN_UP_CELLS && isOpen((ahead = step(ahead, heading))); i++) room++;
  return room;
}
