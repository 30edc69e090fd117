import type { Cell } from '../../../core/cell.js';
import type { ForEitherPlayer } from '../../../core/players.js';
import type { ActivePiece, PieceType } from './pieces.js';
import type { Spin } from './rotation.js';
import type { Clear } from './scoring.js';

export const SIDE_ACTIONS = [
  'left',
  'right',
  'rotate-cw',
  'rotate-ccw',
  'rotate-180',
  'soft-drop',
  'hard-drop',
  'hold',
] as const;
export type SideAction = (typeof SIDE_ACTIONS)[number];

/** `force-drop` is for programs: a hard drop that is not refused just after a piece has locked by itself. */
export type PlayerAction = SideAction | 'force-drop';

/** An action of player 1, or of player 2 in a game for two. */
export type TetrisAction = ForEitherPlayer<PlayerAction>;

export interface TetrisState {
  cols: number;
  rows: number;
  level: number;
  /** The visible rows, top first, without the falling piece: `.` is empty, `#` or a piece's letter filled. */
  board: string[];
  /** Null once the game is over. */
  active: ActivePiece | null;
  /** The pieces on show, soonest first. */
  next: PieceType[];
  hold: PieceType | null;
  /** Rows cleared. */
  lines: number;
  /** Pieces locked. */
  pieces: number;
  /** The time that gravity takes for one row, `speed` included. 0 is an instant fall. */
  delayMs: number;
  lastLock: { lines: number; spin: Spin } | null;
  /** Rows of attack so far, those that cancelled waiting rows included. A solo game counts them too. */
  attack: number;
  /** Rows of the rival's attacks that wait to rise. */
  incoming: number;
  /** Shift and turn presses beyond the fewest for each piece's place. */
  finesseFaults: number;
  /** The other side, in a game for two or in an element's race. */
  rival?: Omit<TetrisState, 'rival'> & { score: number };
}

export type TetrisEvent = { type: 'lock'; player: number; lock: Lock };

/** All that effects and call-outs need to know of a lock. Positions are from before any row vanished or rose. */
export interface Lock extends Clear {
  type: PieceType;
  cells: Cell[];
  clearedRows: number[];
  /** How far a hard drop took the piece. */
  droppedRows: number;
  /** Rows of attack. Those that are not `sentRows` cancelled waiting ones. */
  attack: number;
  sentRows: number;
  /** Rows of garbage that came up after it. */
  risenRows: number;
}
