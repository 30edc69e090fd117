import type { Cell } from '../../../core/cell.js';

export const PIECE_TYPES = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type PieceType = (typeof PIECE_TYPES)[number];

/** As spawned, then after one, two and three quarter turns clockwise. */
export const ORIENTATIONS = ['0', 'R', '2', 'L'] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

/** The falling piece, as `state` shows it. Above the visible field, y is negative. */
export interface ActivePiece {
  type: PieceType;
  orientation: Orientation;
  cells: Cell[];
}

/** A tetromino in one orientation, within the square box that turns with it. */
export interface Shape {
  readonly type: PieceType;
  /** Quarter turns clockwise from the spawn state, 0 to 3. */
  readonly turns: number;
  readonly boxSize: number;
  /** In reading order, so the last is a lowest one. */
  readonly cells: readonly Cell[];
  /** The first and last column of the box that hold a cell. */
  readonly left: number;
  readonly right: number;
}

/** A shape with its box's top left corner at `x`, `y`. A move makes a new piece, so trying one is harmless. */
export interface Piece {
  readonly shape: Shape;
  readonly x: number;
  readonly y: number;
  /** How it got here, which decides a T-spin. */
  readonly lastMove: 'slide' | 'turn' | 'last-kick';
}

export function inReadingOrder(a: Cell, b: Cell): number {
  return a.y - b.y || a.x - b.x;
}

/** The four orientations of a piece, from a picture of the first. */
function drawShapes(type: PieceType, ...picture: string[]): Shape[] {
  const boxSize = picture[0].length;
  let cells = picture.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? { x, y } : [])));
  return ORIENTATIONS.map((_, turns) => {
    if (turns) cells = cells.map(({ x, y }) => ({ x: boxSize - 1 - y, y: x })).sort(inReadingOrder);
    const columns = cells.map(({ x }) => x);
    return { type, turns, boxSize, cells, left: Math.min(...columns), right: Math.max(...columns) };
  });
}

export const SHAPES: Record<PieceType, readonly Shape[]> = {
  I: drawShapes('I', '....', '####'),
  J: drawShapes('J', '#..', '###'),
  L: drawShapes('L', '..#', '###'),
  O: drawShapes('O', '##', '##'),
  S: drawShapes('S', '.##', '##.'),
  T: drawShapes('T', '.#.', '###'),
  Z: drawShapes('Z', '##.', '.##'),
};

/** The cells of a new piece within its box, for previews. */
export function spawnCells(type: PieceType): readonly Cell[] {
  return SHAPES[type][0].cells;
}

/** The top of a new piece's box: it appears just above the visible field. */
export const SPAWN_ROW = -2;

export function spawnPiece(type: PieceType, cols: number): Piece {
  const shape = SHAPES[type][0];
  return { shape, x: (cols - shape.boxSize) >> 1, y: SPAWN_ROW, lastMove: 'slide' };
}

export function slide({ shape, x, y }: Piece, dx: number, dy: number): Piece {
  return { shape, x: x + dx, y: y + dy, lastMove: 'slide' };
}

export function cellsOf({ shape, x, y }: Piece): Cell[] {
  return shape.cells.map((cell) => ({ x: x + cell.x, y: y + cell.y }));
}

export function lowestRowOf({ shape, y }: Piece): number {
  return y + shape.cells[3].y;
}

export function toActive(piece: Piece): ActivePiece {
  return { type: piece.shape.type, orientation: ORIENTATIONS[piece.shape.turns], cells: cellsOf(piece) };
}

/** The reverse of `toActive`. It goes by the first cell, so the cells have to be in reading order. */
export function fromActive({ type, orientation, cells: [{ x, y }] }: ActivePiece): Piece {
  const shape = SHAPES[type][ORIENTATIONS.indexOf(orientation)];
  return { shape, x: x - shape.cells[0].x, y: y - shape.cells[0].y, lastMove: 'slide' };
}
