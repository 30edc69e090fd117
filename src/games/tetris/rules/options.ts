import { GameError } from '../../../core/errors.js';
import { added, flagOption, goalOption, rivalOption, rivalSkill } from '../../../core/options.js';
import {
  boardOption,
  isRecord,
  keywordOption,
  seedOption,
  speedOption,
  wholeOption,
} from '../../../core/options.js';
import {
  skillOption,
  timeLimitOption,
  type Option,
  type OptionTable,
  type Skill,
} from '../../../core/options.js';
import { DEFAULT_COLS, MAX_COLS, MAX_ROWS, MIN_SIZE, parseBoard } from '../formats/board.js';
import {
  fromActive,
  inReadingOrder,
  ORIENTATIONS,
  PIECE_TYPES,
  toActive,
  type ActivePiece,
} from './pieces.js';
import { MODES, RULE_SETS } from './rule-sets.js';
import { GOAL_NAMES, parseGoal } from './tally.js';

export interface TetrisOptions {
  /** `modern` adds kicks, hold, lock delay and the guideline's scoring. Default `classic`. */
  rules?: 'classic' | 'modern';
  /**
   * `marathon` ends after 150 rows, `sprint` after 40, `ultra` after two minutes, and `dig` after 18 rows of
   * garbage. Default `endless`.
   */
  mode?: 'endless' | 'marathon' | 'sprint' | 'ultra' | 'dig';
  /** Width of the field, 4 to 40, unless `board` fixes it. Default 10. */
  cols?: number;
  /** Height of the visible field, 4 to 80. Default 20. */
  rows?: number;
  /** Multiplies gravity, and nothing else, by 0.1 to 10. Default 1. */
  speed?: number;
  /** Starting level, 1 to 30. Sprint, ultra and dig stay at 1. Default 1. */
  level?: number;
  /** The same seed gives the same pieces. */
  seed?: string;
  /**
   * The bottom rows at the start, split by line breaks or `/`: `.` is empty, `#` or a piece's letter filled.
   * A fumen, or a link to one, gives its first page.
   */
  board?: string | null;
  /** Pieces that come before the first bag, as in `TILJ`. */
  sequence?: string | null;
  /** Ends the game once so many pieces have locked. With a goal, or in any mode but `endless`, that loses it. */
  pieces?: number | null;
  /** How long a direction is held before it repeats, 0 to 2000 ms. Default 167. */
  das?: number;
  /** Time between repeats, 0 to 1000 ms, where 0 goes straight to the wall. Default 33. */
  arr?: number;
  /** Multiplies gravity during a soft drop, by 1 to 1000. Default 20. */
  sdf?: number;
  /** Player 2's `das`. By default it is the same as player 1's. */
  das2?: number | null;
  /** Player 2's `arr`. By default it is the same as player 1's. */
  arr2?: number | null;
  /** Player 2's `sdf`. By default it is the same as player 1's. */
  sdf2?: number | null;
  /** A first piece, shaped as in `state`, which starts exactly there. */
  active?: ActivePiece | null;
  /** Seconds of game time, 1 to 86,400, after which the game ends. Of two players, the higher score wins. */
  timeLimit?: number | null;
  /**
   * What wins the game, as `NAME` or `NAME:N`: `score`, `lines`, `garbage`, `tetris`, `t-spin-single`,
   * `t-spin-double`, `t-spin-triple` or `perfect-clear`.
   */
  goal?: string | null;
  /** Takes hold out of the `modern` rules. */
  noHold?: boolean;
  /** Makes it a game for two. The second side's actions are spelt like `2:left`. */
  rival?: 'bot' | 'human' | null;
  /** How well a rival bot plays, by default `medium`. With no rival, how well autoplay does. */
  skill?: Skill | null;
  /** How long an attack takes to reach the rival, 0 to 5000 ms. Default 0, and 500 in a room. */
  garbageDelay?: number;
}

const MAX_PIECES = 1_000_000;

const sequenceOption: Option<string | null> = {
  fallback: null,
  max: MAX_PIECES,
  read: (given) =>
    typeof given === 'string' && given.length <= MAX_PIECES && !/[^\s,IJLOSTZ]/i.test(given)
      ? { value: given.replace(/[\s,]/g, '').toUpperCase() || null }
      : { problem: `must be at most ${MAX_PIECES} of the letters IJLOSTZ` },
};

const activeOption: Option<ActivePiece | null> = {
  fallback: null,
  read(given) {
    const { type, orientation, cells, ...unknown } = (isRecord(given) ? given : {}) as unknown as ActivePiece;
    if (
      PIECE_TYPES.includes(type) &&
      ORIENTATIONS.includes(orientation) &&
      Array.isArray(cells) &&
      cells.length === 4 &&
      [...cells].every((cell) => Number.isInteger(cell?.x) && Number.isInteger(cell.y)) &&
      !Object.keys(unknown).length
    ) {
      const sorted = [...cells].sort(inReadingOrder);
      const value = toActive(fromActive({ type, orientation, cells: sorted }));
      if (value.cells.every((cell, i) => !inReadingOrder(cell, sorted[i]))) return { value };
    }
    return { problem: 'must be a type, an orientation and the four cells that they give' };
  },
};

/** How one player's held keys repeat. */
export interface Handling {
  das: number;
  arr: number;
  sdf: number;
}

export function handlingOf(options: Required<TetrisOptions>, player: number): Handling {
  const { das, arr, sdf, das2, arr2, sdf2 } = options;
  return player === 1 ? { das, arr, sdf } : { das: das2 ?? das, arr: arr2 ?? arr, sdf: sdf2 ?? sdf };
}

function handling<Value>(option: Option<Value>): Option<Value> {
  return { ...option, live: true, personal: true };
}

export const TETRIS_OPTIONS: OptionTable<Required<TetrisOptions>> = {
  rules: keywordOption('classic', ['classic', 'modern']),
  mode: keywordOption('endless', ['endless', 'marathon', 'sprint', 'ultra', 'dig']),
  cols: wholeOption(DEFAULT_COLS, MIN_SIZE, MAX_COLS),
  rows: wholeOption(20, MIN_SIZE, MAX_ROWS),
  speed: speedOption,
  level: wholeOption(1, 1, 30),
  seed: seedOption,
  board: boardOption,
  sequence: sequenceOption,
  pieces: wholeOption(null, 1, MAX_PIECES),
  das: handling(wholeOption(167, 0, 2000)),
  arr: handling(wholeOption(33, 0, 1000)),
  sdf: handling(wholeOption(20, 1, 1000)),
  active: activeOption,
  timeLimit: timeLimitOption,
  goal: goalOption(GOAL_NAMES),
  noHold: added(flagOption),
  rival: rivalOption,
  skill: skillOption,
  das2: added(handling(wholeOption(null, 0, 2000))),
  arr2: added(handling(wholeOption(null, 0, 1000))),
  sdf2: added(handling(wholeOption(null, 1, 1000))),
  garbageDelay: added(wholeOption<number>(0, 0, 5000)),
};

/** Names a conflict between options that are each valid alone, if there is one. */
function findClash({ rules, mode, board, goal, pieces, rival }: Required<TetrisOptions>): string | undefined {
  const { digs, goalLines } = MODES[mode];
  if (rival && pieces) return 'pieces cannot go with a rival: the faster side would run out first';
  if (digs && board) return 'board cannot go with mode dig, which lays its own rows';
  if (!goal) return;
  const { name, count } = parseGoal(goal);
  const counted = digs ? 'garbage' : goalLines ? 'lines' : name;
  if (name !== counted) return `goal ${name} cannot go with mode ${mode}, which ends by ${counted}`;
  if (name.startsWith('t-spin') && !RULE_SETS[rules].bonuses)
    return `goal ${name} needs the modern rules: ${rules} has no T-spins`;
  if (name === 'garbage' && !digs && !rival && count > (board?.match(/#[^/]*/g)?.length ?? 0))
    return `goal ${goal} needs mode dig, a rival, or a board with as many rows that hold #`;
}

/** Gives equal games equal options, which `verify` and best results compare. */
export function resolveOptions(options: Required<TetrisOptions>): Required<TetrisOptions> {
  const stack = parseBoard(options.board ?? '', options.rows, options.cols);
  const resolved = {
    ...options,
    goal: options.goal ?? MODES[options.mode].goal ?? null,
    skill: rivalSkill(options),
    garbageDelay: options.rival ? options.garbageDelay : 0,
    cols: stack[0]?.length ?? options.cols,
    level: MODES[options.mode].fixedLevel ? 1 : options.level,
    // Empty rows on top make no difference to the game.
    board: stack.join('/').replace(/^(\.+(\/|$))+/, '') || null,
  };
  const clash = findClash(resolved);
  if (clash) throw new GameError('bad-option', clash);
  return resolved;
}
