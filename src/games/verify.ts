import { GameError, quote } from '../core/errors.js';
import { checkOptions } from '../core/expected-options.js';
import type { Game, GameName, Result, Status } from '../core/game.js';
import { isRecord, optionError, readOptions, wholeOption, type Values } from '../core/options.js';
import { openingOptions, Playback, readRecording } from '../core/playback.js';
import { isSecondSide, MAX_INPUTS, type RecordedInput } from '../core/recording.js';
import { snake } from './snake/index.js';
import { tetris } from './tetris/index.js';
import { trafficJam } from './traffic-jam/index.js';

/** What a recording has to be a game of. */
export interface VerifyOptions<Options = Record<string, unknown>, State = unknown> {
  /** `snake`, `tetris` or `trafficJam`, or its tag name. */
  game?: Game<Options, State, unknown> | GameName;
  /** What is left out must have its default; only the seed, if left out, and handling are the player's own. */
  options?: NoInfer<Options>;
  /** The most taps and presses that one player may make in any second of game time. By default there is no limit. */
  maxInputsPerSecond?: number;
}

/** What a recording comes to. */
export interface VerifyResult<State = unknown> {
  game: GameName;
  /** The options at the start, as the recording holds them. */
  options: Record<string, unknown>;
  status: Status;
  score: number;
  state: State;
  result: Result | null;
  /** How often the game was paused. */
  pauses: number;
}

function findGame(given: unknown): Game<Values> | undefined {
  return ([snake, tetris, trafficJam] as Game<Values>[]).find(
    (game) => game === given || game.name === given,
  );
}

/** A release only ends a press, and a bot's pace is not the player's doing, so neither counts. */
function checkPace(inputs: RecordedInput[], rival: unknown, maxPerSecond: number): void {
  const timesBySide: number[][] = [[], []];
  for (const [ms, kind, action] of inputs) {
    const second = !!rival && isSecondSide(action);
    if ((kind !== 'tap' && kind !== 'press') || (second && rival === 'bot')) continue;
    const times = timesBySide[Number(second)];
    times.push(ms);
    const firstMs = times.at(-1 - maxPerSecond) ?? -Infinity;
    if (ms - firstMs < 1000) {
      const cause = `has more than ${maxPerSecond} inputs in the second from ${firstMs} ms`;
      throw new GameError('over-limit', `The recording ${cause}`);
    }
  }
}

/**
 * Replays a recording, its JSON or its line, and returns what it comes to. Anything wrong with it throws a
 * `GameError`. It proves that a score follows from the rules, not that a person played it.
 */
export function verify<Options = Record<string, unknown>, State = unknown>(
  recording: unknown,
  expected: VerifyOptions<Options, State> = {},
): VerifyResult<State> {
  if (!isRecord(expected)) throw optionError('What is expected', 'must be an object', expected);
  const { maxInputsPerSecond } = readOptions<{ maxInputsPerSecond: number | null }>(
    { maxInputsPerSecond: wholeOption(null, 1, MAX_INPUTS) },
    { maxInputsPerSecond: expected.maxInputsPerSecond },
  );
  const read = readRecording(recording);
  const game = findGame(expected.game ?? read.game);
  if (!game && expected.game) throw optionError('game', 'must be snake, tetris or trafficJam', expected.game);
  if (!game) throw new GameError('bad-recording', `The recording is of the unknown game ${quote(read.game)}`);

  // The sender chooses how big an engine is, so all that can be refused without one comes first.
  const opening = openingOptions(game, read);
  if (maxInputsPerSecond) checkPace(read.inputs, opening.rival, maxInputsPerSecond);
  if (expected.options != null) checkOptions(game, expected.options as Values, opening, read.inputs);

  const playback = new Playback(game, read);
  const { match } = playback;
  const options = match.recordedOptions;
  match.stopRecording();
  playback.playTo();
  const { status, score, state, result } = match;
  const pauses = read.inputs.reduce((count, [, kind]) => count + Number(kind === 'pause'), 0);
  return { game: game.name, options, status, score, state: state as State, result, pauses };
}
