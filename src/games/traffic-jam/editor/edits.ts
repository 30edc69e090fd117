// What the editor's tools do to a draft.
import type { Cell } from '../../../core/cell.js';
import { keepWhere, occupantAt, type Draft, type Sketch } from './draft.js';
import { cellsOf, EMPTY, exitAxis, goalOf, LETTERS, type Puzzle, type Vehicle } from '../rules/puzzle.js';

const MAX_DRAWN_LENGTH = 3;

/** A drawing from an empty cell, up to `reach` cells further along an axis, that stops at whatever is in its way. */
export function sketch(lot: Puzzle, start: Cell, axis: Vehicle['axis'], reach: number): Sketch {
  const way = Math.sign(reach);
  const isFree = (distance: number): boolean =>
    occupantAt(lot, { ...start, [axis]: start[axis] + way * distance }) === EMPTY;
  let length = 1;
  while (length <= Math.abs(reach) && length < MAX_DRAWN_LENGTH && isFree(length)) length++;
  return { x: start.x, y: start.y, [axis]: start[axis] - (way < 0 ? length - 1 : 0), length, axis };
}

/** The first vehicle drawn in line with the gap of a lot without a red car becomes the red car. */
export function addVehicle(draft: Draft, drawn: Sketch): Draft {
  const { vehicles, lane } = draft;
  const red =
    !draft.hasRed && drawn.axis === exitAxis(draft.exit) && (drawn.axis === 'x' ? drawn.y : drawn.x) === lane;
  const [redLetter, ...others] = LETTERS;
  const names = [...(red ? redLetter : ''), ...others, ...others.map((letter) => redLetter + letter)];
  const vehicle = { ...drawn, id: names.find((name) => vehicles.every(({ id }) => id !== name)) as string };
  return {
    ...draft,
    hasRed: draft.hasRed || red,
    vehicles: red ? [vehicle, ...vehicles] : [...vehicles, vehicle],
  };
}

export function addWall(draft: Draft, { x, y }: Cell): Draft {
  return occupantAt(draft, { x, y }) === EMPTY ? { ...draft, walls: [...draft.walls, { x, y }] } : draft;
}

/** Removes the vehicle or wall on a cell. */
export function erase(draft: Draft, cell: Cell): Draft {
  return keepWhere(draft, ({ x, y }) => x !== cell.x || y !== cell.y);
}

/** Leaves the red car alone, as far from the gap as it can be. */
export function clear(draft: Draft): Draft {
  const { cols, rows, exit, lane } = draft;
  const axis = exitAxis(exit);
  const red: Vehicle = { id: 'A', x: lane, y: lane, length: 2, axis };
  const cleared = { ...draft, hasRed: true, vehicles: [red], walls: [] };
  red[axis] = goalOf(cleared) ? 0 : (axis === 'x' ? cols : rows) - red.length;
  return cleared;
}

/**
 * Puts the gap in another side or lane. The red car follows: straight across if there is room, or else to the free
 * place furthest from the gap. With no room in that lane it is removed, and nothing else ever is.
 */
export function moveExit(draft: Draft, exit: Puzzle['exit'], lane: number): Draft {
  const axis = exitAxis(exit);
  const [lanes, side] = axis === 'x' ? [draft.rows, draft.cols] : [draft.cols, draft.rows];
  if (!Number.isInteger(lane) || lane < 0 || lane >= lanes) return draft;
  if (!draft.hasRed) return { ...draft, exit, lane };
  const [red, ...vehicles] = draft.vehicles;
  const lot = { ...draft, exit, lane, vehicles, hasRed: false };
  const goal = goalOf({ ...draft, exit });
  const farthestFirst = Array.from({ length: side - red.length }, (_, i) =>
    goal ? i : side - red.length - i,
  );
  const moved = (red.axis === axis ? [red[axis], ...farthestFirst] : farthestFirst)
    .map((at): Vehicle => ({ ...red, axis, x: lane, y: lane, [axis]: at }))
    .find((place) => cellsOf(place).every((cell) => occupantAt(lot, cell) === EMPTY));
  return moved ? { ...lot, vehicles: [moved, ...vehicles], hasRed: true } : lot;
}
