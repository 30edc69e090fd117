import type { Cell } from '../cell.js';
import { boardError } from './board-text.js';
import type { Board } from './board.js';
import { layBody } from './body.js';
import { DIRECTIONS, step } from './direction.js';
import { Item } from './item.js';
import type { SnakeRules } from './rules.js';
import { Snake } from './snake.js';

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
  item?: Item;
}

/** Throws a `GameError` if the board has no room for the snake and an apple. */
export function findStarts(board: Board, { start, startLength }: SnakeRules): Starts {
  const fits = (cells: Cell[]): boolean => cells.every((cell) => board.isOpen(cell));
  let bodies: Cell[][] = [];
  if (board.area.length > startLength) {
    if (start === 'fixed') {
      const item = new Item();
      const { body } = new Snake();
      if (fits([item, ...body])) return { bodies: [body], item };
      const centred = new Snake(board.cols >> 1, board.rows >> 1).body;
      if (fits(centred)) return { bodies: [centred] };
    }
    let mostRoom = 0;
    for (const head of board.area) {
      const body = layBody([head], startLength, (cell, direction) => board.openNeighbour(cell, direction));
      if (!body) continue;
      const room = start === 'anywhere' ? 0 : roomAround(board, body);
      if (room > mostRoom) [mostRoom, bodies] = [room, []];
      if (room === mostRoom) bodies.push(body);
    }
  }
  if (!bodies.length) throw boardError(`has no room for an apple and a snake of length ${startLength}`);
  return { bodies };
}

/** Rates a body by the open cells beside and ahead of it. Edges count as walls even where they join. */
export function roomAround(board: Board, body: Cell[]): number {
  const heading = board.directionBetween(body[1], body[0]);
  let room = board.openNeighbour(body[0], heading) ? FIRST_STEP_WORTH : 0;
  for (const cell of body) {
    for (const direction of DIRECTIONS) if (board.isOpen(step(cell, direction))) room += SIDE_WORTH;
  }
  let ahead = body[0];
  for (let i = 0; i < RUN_UP_CELLS && board.isOpen((ahead = step(ahead, heading))); i++) room++;
  return room;
}
