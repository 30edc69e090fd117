import {
  added,
  boardOption,
  commonOptions,
  flagOption,
  goalOption,
  keywordOption,
  rivalOption,
  skillOption,
  wholeOption,
  type OptionTable,
} from '../../../core.js';
import { MAX_SIDE, MIN_SIDE } from './board-text.js';
import { RULES, type SnakeRulesName } from './rule-sets.js';

export interface SnakeOptions {
  /** The rule set. The default is `classic`. */
  rules?: 'classic' | 'field' | 'modern';
  /** The board's width in cells, from 4 to 200. The default is 16, or 50 under `field`. */
  cols?: number;
  /** The board's height in cells, from 4 to 200. The default is 16, or 50 under `field`. */
  rows?: number;
  /** Multiplies the pace, from 0.1 to 10. It can change during a game. */
  speed?: number;
  /** The starting level. `classic` has 11, `modern` 9 and `field` 1. */
  level?: number;
  /** Any text of up to 200 characters. The same seed gives the same game. */
  seed?: string;
  /** Rows of `#` for a wall and `.` for an open cell, split by line breaks or `/`. It fixes `cols` and `rows`. */
  board?: string | null;
  /** The edges join. */
  wrap?: boolean;
  /** How many apples are on the board at once, from 1 to 50. In `portal`, how many pairs. */
  apples?: number;
  /** Seconds of game time, 1 to 86,400, after which the game ends. Of two players, the higher score wins. */
  timeLimit?: number | null;
  /** `score:N` wins the game at N apples. */
  goal?: string | null;
  /** The default is `endless`. */
  mode?: 'endless' | 'portal' | 'maze' | 'peaceful';
  /** Who steers a second snake, by actions spelt like `2:left`. */
  rival?: 'bot' | 'human' | null;
  /** How well a rival bot plays. The default is `medium`. */
  skill?: 'easy' | 'medium' | 'hard' | 'expert' | null;
}

function defaultSide({ rules }: Record<string, unknown>): number {
  return RULES[rules as SnakeRulesName].side;
}

export const SNAKE_OPTIONS: OptionTable<Required<SnakeOptions>> = {
  rules: keywordOption('classic', ['classic', 'field', 'modern']),
  cols: wholeOption(defaultSide, MIN_SIDE, MAX_SIDE),
  rows: wholeOption(defaultSide, MIN_SIDE, MAX_SIDE),
  speed: commonOptions.speed,
  level: wholeOption<number>(1, 1, 11),
  seed: commonOptions.seed,
  board: boardOption,
  wrap: flagOption,
  apples: wholeOption<number>(1, 1, 50),
  timeLimit: commonOptions.timeLimit,
  goal: goalOption(['score']),
  mode: added(keywordOption('endless', ['endless', 'portal', 'maze', 'peaceful'])),
  rival: rivalOption,
  skill: skillOption,
};
