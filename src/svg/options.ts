import { flagOption, keywordOption, numberOption, textOption, wholeOption } from '../core/options.js';
import type { OptionTable } from '../core/options.js';
import { MAX_DURATION_MS } from '../core/recording.js';
import { MAX_LEVEL } from '../games/traffic-jam/rules/game.js';

export interface SvgOptions {
  /** The game that the text is a board of. It is needed only if the text could be of several. */
  game?: 'snake-game' | 'tetris-game' | 'traffic-jam' | null;
  /** The default is `light`. `print` saves ink, and needs no colour to be read. */
  theme?: 'light' | 'dark' | 'print';
  /** Pixels to a cell, from 4 to 400. The default is 20 in Snake, 24 in Tetris and 56 in Traffic Jam. */
  cellSize?: number | null;
  /** Which page of a fumen, from 1. */
  page?: number | null;
  /** Which puzzle of a pack, from 1. */
  level?: number | null;
  /** Which moment of a recording, in game time. The default is its end. */
  timeMs?: number | null;
  /** Puts the vehicles' letters on them. */
  showIds?: boolean;
  /** The id of the red car, where the text leaves it open. */
  red?: string | null;
  /** What a screen reader says of the picture, in place of the English description of the board. */
  description?: string | null;
}

export const SVG_OPTIONS: OptionTable<SvgOptions> = {
  game: keywordOption(null, ['snake-game', 'tetris-game', 'traffic-jam']),
  theme: keywordOption('light', ['light', 'dark', 'print']),
  cellSize: numberOption(null, 4, 400),
  page: wholeOption(null, 1, MAX_LEVEL),
  level: wholeOption(null, 1, MAX_LEVEL),
  timeMs: wholeOption(null, 0, MAX_DURATION_MS),
  showIds: flagOption,
  red: textOption(null, 16),
  description: textOption(null, 10_000),
};
