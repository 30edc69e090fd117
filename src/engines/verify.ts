import { GameError, quote } from './errors.js';
import type { Game, GameName, Result, Status } from './game.js';
import { isRecord, optionError, pickOptions, readOptions, type Values } from './options.js';
import { findDifference, Playback, readRecording } from './playback.js';
import type { Recording } from './recording.js';
import { snake } from './snake/index.js';
import { tetris } from './tetris/index.js';
import { trafficJam } from './traffic/index.js';

/** What a recording has to be a game of. */
export interface VerifyOptions<Options = Record<string, unknown>, State = unknown> {
  /** `snake`, `tetris` or `trafficJam`, or its tag name. */
  game?: Game<Options, State, unknown> | GameName;
  /** What is left out must have its default; only the seed, if left out, and handling are the player's own. */
  options?: NoInfer<Options>;
}

/** What a recording comes to. */
export interface VerifyResult<State = unknown> {
  game: GameName;
  /** The options at the start, with every default spelt out. */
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

function checkOptions(game: Game<Values>, recording: Recording, expected: Values): void {
  const resolved = game.resolve(readOptions(game.options, expected), false);
  const wanted = pickOptions(game.options, resolved, (option) => !option.personal && !option.transient);
  if (expected.seed == null) delete wanted.seed;
  const check = (found: Values, when: string): void => {
    const name = findDifference(wanted, found);
    if (!name) return;
    const difference = `${name} ${quote(found[name])} ${when}, not ${quote(wanted[name])}`;
    throw new GameError('options-differ', `The recording has ${difference}`);
  };
  check(readOptions(game.options, recording.options), 'at the start');
  for (const [ms, kind, changes] of recording.inputs) {
    if (kind !== 'set' || !isRecord(changes)) continue;
    if (Object.keys(changes).some((name) => name in wanted))
      check({ ...wanted, ...changes }, `from ${ms} ms`);
  }
}

/**
 * Replays a recording, or its JSON, and returns what it comes to. Anything wrong with it throws a `GameError`.
 * It proves that a score follows from the rules, not that a person played it.
 */
export function verify<Options = Record<string, unknown>, State = unknown>(
  recording: unknown,
  expected: VerifyOptions<Options, State> = {},
): VerifyResult<State> {
  if (!isRecord(expected)) throw optionError('What is expected', 'must be an object', expected);
  const read = readRecording(recording);
  const game = findGame(expected.game ?? read.game);
  if (!game && expected.game) throw optionError('game', 'must be snake, tetris or trafficJam', expected.game);
  if (!game) throw new GameError('bad-recording', `The recording is of the unknown game ${quote(read.game)}`);

  const playback = new Playback(game, read);
  const { match } = playback;
  const { options } = match.recording as Recording;
  if (expected.options != null) checkOptions(game, read, expected.options as Values);
  match.stopRecording();
  playback.playTo();
  const { status, score, state, result } = match;
  const pauses = read.inputs.reduce((count, [, kind]) => count + Number(kind === 'pause'), 0);
  return { game: game.name, options, status, score, state: state as State, result, pauses };
}
