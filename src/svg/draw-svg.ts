import { GameError, quote } from '../core/errors.js';
import { readOptions } from '../core/options.js';
import type { Recording } from '../core/recording.js';
import { formatRecording } from '../core/read-recording.js';
import { formatPuzzle, type Puzzle } from '../games/traffic-jam/index.js';
import { SVG_OPTIONS, type SvgOptions } from './options.js';
import { toSvg } from './picture.js';
import { readPicture } from './read-picture.js';

function textOf(source: string | Puzzle | Recording): string {
  if (typeof source === 'string') return source;
  if (!source || typeof source !== 'object') {
    throw new GameError('bad-board', `A board or a recording is needed, not ${quote(source)}`);
  }
  return 'inputs' in source ? formatRecording(source) : formatPuzzle(source);
}

/**
 * A standalone SVG picture, as one line of text. Bad input throws a `GameError`.
 * @param source - The text of a board of any game, a fumen, a puzzle, or a recording in any of its forms.
 */
export function drawSvg(source: string | Puzzle | Recording, options: SvgOptions = {}): string {
  const checked = readOptions(SVG_OPTIONS, options);
  return toSvg(readPicture(textOf(source), checked), checked);
}
