import { GameError } from './errors.js';
import { checkOptions } from './expected-options.js';
import type { Game, GameName, Result, Status } from './game.js';
import { writeLine } from './line.js';
import { isRecord, optionError, readOptions, wholeOption, type Values } from './options.js';
import { openingOptions, Playback } from './playback.js';
import { splitAction } from './players.js';
import { overLimit, readRecording } from './read-recording.js';
import { MAX_INPUTS, type RecordedInput, type Recording } from './recording.js';

/** What a recording has to be a game of. */
export interface VerifyOptions<Options = Record<string, unknown>, State = unknown> {
  /** The game's rules. */
  game: Game<Options, State, unknown, unknown, unknown>;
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

// docs/recordings.md gives the reasons for these numbers.
const FREE_TICKS = 50_000;
const TICKS_PER_CHARACTER = 50;

/**
 * Without expected options the sender chooses the game, and a few bytes could describe millions of ticks. They are
 * then limited by the length of the recording's line, which is the same whichever form it came in.
 */
function limitTicksByLength(recording: Recording): (ticks: number) => void {
  let limit: number | undefined;
  return (ticks) => {
    // Each input takes at least one character, so most games pass without their line being written.
    if (ticks <= FREE_TICKS + TICKS_PER_CHARACTER * recording.inputs.length) return;
    limit ??= FREE_TICKS + TICKS_PER_CHARACTER * writeLine(recording).length;
    if (ticks > limit)
      throw overLimit(`${limit} ticks for its length. Pass the expected options to allow more`);
  };
}

/** A release only ends a press, and a bot's pace is not the player's doing, so neither counts. */
function checkPace(inputs: RecordedInput[], players: number, hasBot: boolean, maxPerSecond: number): void {
  const timesByPlayer: number[][] = [[], []];
  for (const [ms, kind, action] of inputs) {
    if (kind !== 'tap' && kind !== 'press') continue;
    const player = players === 2 && typeof action === 'string' ? splitAction(action).player : 1;
    if (player === 2 && hasBot) continue;
    const times = timesByPlayer[player - 1];
    times.push(ms);
    const firstMs = times.at(-1 - maxPerSecond) ?? -Infinity;
    if (ms - firstMs < 1000) {
      const cause = `has more than ${maxPerSecond} inputs in the second from ${firstMs} ms`;
      throw new GameError('over-limit', `The recording ${cause}`);
    }
  }
}

function checkRivalBot(playback: Playback<Values>): void {
  const { differedAtMs } = playback.playBesideRival();
  if (differedAtMs === null) return;
  throw new GameError(
    'bad-recording',
    `The recording's player 2 is not the bot: they differ at ${differedAtMs} ms`,
  );
}

/**
 * Replays a recording, its JSON or its line, and returns what it comes to. Anything wrong with it throws a
 * `GameError`. It proves that a score follows from the rules, not that a person played it.
 */
export function verify<Options = Record<string, unknown>, State = unknown>(
  recording: unknown,
  expected: VerifyOptions<Options, State>,
): VerifyResult<State> {
  if (!isRecord(expected))
    throw optionError('The second argument of verify', 'must be like { game: rules }', expected);
  const game = expected.game as unknown as Game<Values, State>;
  if (!game?.rules) throw optionError('game', 'must be rules from defineRules', game);
  const { maxInputsPerSecond } = readOptions<{ maxInputsPerSecond: number | null }>(
    { maxInputsPerSecond: wholeOption(null, 1, MAX_INPUTS) },
    { maxInputsPerSecond: expected.maxInputsPerSecond },
  );
  const read = readRecording(recording);
  const { inputs } = read;
  const hasExpectedOptions = expected.options != null;

  // The sender chooses how big the board is, so all that can be refused without building it comes first.
  const opening = openingOptions(game, read);
  if (maxInputsPerSecond)
    checkPace(inputs, game.players(opening), opening.rival === 'bot', maxInputsPerSecond);
  if (hasExpectedOptions) checkOptions(game, expected.options as Values, opening, inputs);

  const playback = new Playback(game, read);
  const { match } = playback;
  const options = match.recordedOptions;
  match.stopRecording();
  if (!hasExpectedOptions) playback.checkTicks = limitTicksByLength(read);
  if (hasExpectedOptions && match.hasRivalBot) checkRivalBot(playback);
  else playback.playTo();
  const { status, score, state, result } = match;
  const pauses = inputs.reduce((count, [, kind]) => count + Number(kind === 'pause'), 0);
  return { game: game.name, options, status, score, state, result, pauses };
}
