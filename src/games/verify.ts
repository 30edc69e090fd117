import { GameError, quote } from '../core/errors.js';
import type { Game, GameName } from '../core/game.js';
import { isRecord, optionError } from '../core/options.js';
import { readRecording } from '../core/read-recording.js';
import { verify as verifyGame, type VerifyResult } from '../core/verify.js';
import { snake } from './snake/index.js';
import { tetris } from './tetris/index.js';
import { trafficJam } from './traffic-jam/index.js';

export type { VerifyResult };

/** What a recording has to be a game of. */
export interface VerifyOptions<Options = Record<string, unknown>, State = unknown> {
  /** `snake`, `tetris` or `trafficJam`, the tag name of one of them, or rules from `defineRules`. */
  game?: Game<Options, State, unknown, unknown, unknown> | GameName;
  /** What is left out must have its default; only the seed, if left out, and handling are the player's own. */
  options?: NoInfer<Options>;
  /** The most taps and presses that one player may make in any second of game time. By default there is no limit. */
  maxInputsPerSecond?: number;
}

function findBuiltIn(name: unknown): object | undefined {
  return [snake, tetris, trafficJam].find((game) => game.name === name);
}

/**
 * Replays a recording, its JSON or its line, and returns what it comes to. Anything wrong with it throws a
 * `GameError`. It proves that a score follows from the rules, not that a person played it.
 */
export function verify<Options = Record<string, unknown>, State = unknown>(
  recording: unknown,
  expected: VerifyOptions<Options, State> = {},
): VerifyResult<State> {
  if (!isRecord(expected)) throw optionError('The second argument of verify', 'must be an object', expected);
  const read = readRecording(recording);
  const named: unknown = expected.game ?? read.game;
  const game = isRecord(named) && named.rules ? named : findBuiltIn(named);
  if (game) return verifyGame(read, { ...expected, game: game as Game<Options, State> });
  if (expected.game)
    throw optionError('game', 'must be snake, tetris, trafficJam or from defineRules', named);
  throw new GameError(
    'bad-recording',
    `The recording is of the unknown game ${quote(named)}. Pass its rules as game`,
  );
}
