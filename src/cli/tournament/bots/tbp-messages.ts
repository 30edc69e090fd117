// Translates between our Tetris and the Tetris Bot Protocol: https://github.com/tetris-bot-protocol/tbp-spec
import type { Cell } from '../../../core/cell.js';
import type { Placement } from '../../../games/tetris/index.js';
import { Bag } from '../../../games/tetris/rules/bag.js';
import type { TetrisEngine } from '../../../games/tetris/rules/engine.js';
import { inReadingOrder, PIECE_TYPES, type PieceType } from '../../../games/tetris/rules/pieces.js';

const TBP_COLS = 10;
const TBP_ROWS = 40;

const ORIENTATIONS = ['north', 'east', 'south', 'west'];

/** Each piece's cells around its centre when it faces north, as x and y, with y upward. */
const NORTH_CELLS: Record<PieceType, string> = {
  I: '-1,0 0,0 1,0 2,0',
  J: '-1,0 0,0 1,0 -1,1',
  L: '-1,0 0,0 1,0 1,1',
  O: '0,0 1,0 0,1 1,1',
  S: '-1,0 0,0 0,1 1,1',
  T: '-1,0 0,0 1,0 0,1',
  Z: '-1,1 0,1 0,0 1,0',
};

export interface TbpMove {
  location: { type: PieceType; orientation: string; x: number; y: number };
  spin: string;
}

/** What a `start` message holds. */
export interface TbpPosition {
  hold: PieceType | null;
  /** The falling piece, then the previews. */
  queue: PieceType[];
  combo: number;
  back_to_back: boolean;
  /** The bottom row first. */
  board: (string | null)[][];
  randomizer: { type: 'seven_bag'; bag_state: PieceType[] } | { type: 'unknown' };
}

/** The cells that a move fills, in our coordinates and in reading order. Null if it is malformed. */
export function cellsOfMove(move: TbpMove | null, rows: number): Cell[] | null {
  const { type, orientation, x, y } = move?.location ?? ({} as TbpMove['location']);
  const turns = ORIENTATIONS.indexOf(orientation);
  if (!PIECE_TYPES.includes(type) || turns < 0 || !Number.isInteger(x) || !Number.isInteger(y)) return null;
  const cells = NORTH_CELLS[type].split(' ').map((offset) => {
    let [right, up] = offset.split(',').map(Number);
    for (let turn = 0; turn < turns; turn++) [right, up] = [up, -right];
    return { x: x + right, y: rows - 1 - (y + up) };
  });
  return cells.sort(inReadingOrder);
}

/** The way to play a move. Games differ on what counts as a spin, so one with another spin will do. */
export function findPlacement(
  move: TbpMove | null,
  placements: Placement[],
  rows: number,
): Placement | undefined {
  const wanted = cellsOfMove(move, rows);
  const fitting = placements.filter(({ cells }) =>
    wanted?.every((cell, i) => !inReadingOrder(cell, cells[i])),
  );
  return fitting.find(({ spin }) => spin === move!.spin) ?? fitting[0];
}

/** How many pieces have shown so far: those that locked, the held one, the falling one and the previews. */
export function countDrawn({ pieces, hold, next }: TetrisEngine): number {
  return pieces + (hold ? 1 : 0) + 1 + next.length;
}

/** What is left in the bag after the previews. A player who counts pieces knows as much. */
function randomizerOf(side: TetrisEngine): TbpPosition['randomizer'] {
  const { seed, sequence, active } = side.options;
  if (sequence || active) return { type: 'unknown' };
  const bag = new Bag(seed, '');
  const drawn = Array.from({ length: countDrawn(side) }, () => bag.draw());
  const fromThisBag = drawn.slice(drawn.length - (drawn.length % PIECE_TYPES.length));
  return { type: 'seven_bag', bag_state: PIECE_TYPES.filter((type) => !fromThisBag.includes(type)) };
}

export function positionOf(side: TetrisEngine): TbpPosition {
  const cellAt = (x: number, y: number): string | null => {
    const mark = side.cellAt(x, side.rows - 1 - y);
    return mark === '.' ? null : mark.replace('#', 'G');
  };
  return {
    hold: side.hold,
    queue: [side.piece.shape.type, ...side.next],
    combo: side.tally.combo,
    back_to_back: side.tally.backToBack,
    board: Array.from({ length: TBP_ROWS }, (_, y) =>
      Array.from({ length: TBP_COLS }, (_, x) => cellAt(x, y)),
    ),
    randomizer: randomizerOf(side),
  };
}
