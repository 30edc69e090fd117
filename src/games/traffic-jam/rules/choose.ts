import type { Game } from '../../../core/game.js';
import { generate } from '../solver/checked-searches.js';
import type { TrafficAction, TrafficEngine, TrafficEvent, TrafficState } from './engine.js';
import { levelError, recipeFor, settle, trafficRules, type TrafficOptions } from './game.js';
import { PACK } from './pack.js';
import type { Puzzle } from './puzzle.js';
import { readSpelt } from '../formats/one-line.js';
import { parsePuzzles } from '../formats/parse.js';

function choosePuzzle(options: Required<TrafficOptions>): Puzzle {
  const { board, level } = options;
  const recipe = recipeFor(options);
  if (recipe) return generate(recipe);
  const pack = board ? parsePuzzles(board) : PACK;
  const chosen = pack[pack.length > 1 ? level - 1 : 0];
  if (!chosen) throw levelError(level, pack.length);
  return typeof chosen === 'string' ? readSpelt(chosen) : chosen;
}

/** Traffic Jam, to hand to `Match` or `verify`. Its puzzle comes from any text, the built-in pack or the generator. */
export const trafficJam: Game<TrafficOptions, TrafficState, TrafficAction, TrafficEngine, TrafficEvent> = {
  ...trafficRules,
  resolve: (options, recorded) =>
    recorded ? trafficRules.resolve(options, true) : settle(options, choosePuzzle(options)),
};
