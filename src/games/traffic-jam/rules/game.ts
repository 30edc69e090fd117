import { GameError } from '../../../core/errors.js';
import type { Game } from '../../../core/game.js';
import {
  boardOption,
  keywordOption,
  optionError,
  seedOption,
  speedOption,
  wholeOption,
} from '../../../core/options.js';
import { timeLimitOption, type OptionTable } from '../../../core/options.js';
import { defineRules } from '../../../core/rules.js';
import type { Context } from '../../../core/state-rules.js';
import { trafficBots } from '../bots/bots.js';
import { DIFFICULTIES } from '../generator/difficulties.js';
import {
  readMove,
  spellMove,
  TrafficEngine,
  type TrafficAction,
  type TrafficEvent,
  type TrafficState,
} from './engine.js';
import type { Recipe } from '../generator/generate.js';
import { MAX_LOT_SIDE, MIN_LOT_SIDE, type Puzzle } from './puzzle.js';
import { spellPuzzle } from '../formats/format.js';
import { readSpelt, SPELT } from '../formats/one-line.js';

export type { TrafficAction, TrafficEvent, TrafficState };

export interface TrafficOptions {
  /** The width of a generated board, 4 to 12. Default 6. */
  cols?: number;
  /** The height of a generated board, 4 to 12. Default 6. */
  rows?: number;
  /** Multiplies the pace of autoplay, by 0.1 to 10. Default 1. */
  speed?: number;
  /** Which puzzle of the pack, or of the generated series. For a `board` of one puzzle it is only a label. */
  level?: number;
  /** The same seed generates the same puzzles. */
  seed?: string;
  /** A puzzle or a pack of puzzles, in any format that `parsePuzzles` reads. */
  board?: string | null;
  /** Generates puzzles in place of the built-in pack, as a size other than 6 by 6 also does. */
  difficulty?: 'easy' | 'medium' | 'hard' | 'expert' | null;
  /** Seconds of game time, 1 to 86,400, after which the game ends with the reason `time`. */
  timeLimit?: number | null;
}

const USUAL_SIDE = 6;
export const MAX_LEVEL = 100_000;

// The chosen board decides the whole game, so results with another level, seed or speed still compare.
const TRAFFIC_OPTIONS: OptionTable<Required<TrafficOptions>> = {
  cols: wholeOption<number>(USUAL_SIDE, MIN_LOT_SIDE, MAX_LOT_SIDE),
  rows: wholeOption<number>(USUAL_SIDE, MIN_LOT_SIDE, MAX_LOT_SIDE),
  speed: { ...speedOption, personal: true },
  level: { ...wholeOption<number>(1, 1, MAX_LEVEL), personal: true },
  seed: { ...seedOption, personal: true },
  board: boardOption,
  difficulty: { ...keywordOption(null, ['easy', 'medium', 'hard', 'expert']), transient: true },
  timeLimit: timeLimitOption,
};

/** What to ask the generator for, or null if the puzzle comes from a pack. */
export function recipeFor({
  board,
  difficulty,
  cols,
  rows,
  seed,
  level,
}: Required<TrafficOptions>): Recipe | null {
  if (board || (!difficulty && cols === USUAL_SIDE && rows === USUAL_SIDE)) return null;
  return {
    ...DIFFICULTIES[difficulty ?? 'easy'],
    cols,
    rows,
    walls: 0,
    seed: level > 1 ? `${seed}/${level}` : seed,
  };
}

export function levelError(level: number, count: number): GameError {
  return optionError('level', `must be at most ${count}, the size of the pack`, level);
}

/** The options of a game of this puzzle. */
export function settle(options: Required<TrafficOptions>, puzzle: Puzzle): Required<TrafficOptions> {
  return { ...options, cols: puzzle.cols, rows: puzzle.rows, board: spellPuzzle(puzzle), difficulty: null };
}

function resolve(options: Required<TrafficOptions>, recorded: boolean): Required<TrafficOptions> {
  const board = options.board ?? '';
  // A recording never depends on the pack, the generator or the other readers, which are costly and may change.
  if (recorded && !SPELT.test(board))
    throw new GameError('bad-recording', 'The recording holds no board as a match writes it');
  return settle(options, readSpelt(board));
}

/** The rules alone: `board` has to be a line of `spellPuzzle`. `trafficJam` adds every other way to get a puzzle. */
export const trafficRules: Game<TrafficOptions, TrafficState, TrafficAction, TrafficEngine, TrafficEvent> =
  defineRules({
    name: 'traffic-jam',
    actions: [] as Extract<TrafficAction, string>[],
    options: TRAFFIC_OPTIONS,
    resolve,
    readAction(given) {
      if (given === 'undo' || given === 'redo') return given;
      const move = readMove(given);
      return move && spellMove(move);
    },
    init: ({ options }: Context<Required<TrafficOptions>, TrafficEvent>) =>
      new TrafficEngine(readSpelt(options.board!), options.level),
    input(engine, action, { emit }) {
      const move = engine.perform(action);
      if (move) emit({ type: 'move', move });
      return !!move;
    },
    optionsChanged() {
      // Only the autopilot's pace depends on the speed, so the puzzle stays as it is.
    },
    score: (engine) => engine.score,
    level: (engine) => engine.level,
    ending: (engine) => engine.ending,
    copy: (engine) => engine.clone(),
    view: (engine) => engine.snapshot(),
    bots: trafficBots,
  });
