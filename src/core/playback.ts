import { GameError, quote } from './errors.js';
import type { Game, RulesEvent } from './game.js';
import { Match } from './match.js';
import { isRecord, readOptions, recordedOptions, type OptionTable, type Values } from './options.js';
import { splitAction } from './players.js';
import { INPUT_FORMS, malformed, overLimit } from './read-recording.js';
import { MAX_TICKS, type RecordedInput, type Recording } from './recording.js';
import { RivalTracker } from './rival-tracker.js';

/** Time passes in pieces this long, so that a recording with too many ticks is refused soon after the limit. */
const STRIDE_MS = 10_000;

/** Checkpoints are spread evenly over a recording, so a long one takes no more memory than a short one. */
const MAX_CHECKPOINTS = 64;
const MIN_CHECKPOINT_GAP_MS = 2000;

/** The first option that differs, if any does. */
export function findDifference(wanted: Values, found: Values): string | undefined {
  // Only objects are turned into JSON. Doing so with text would copy a board of megabytes.
  const spell = (value: unknown): unknown => (isRecord(value) ? JSON.stringify(value) : value);
  return Object.keys(wanted).find(
    (name) => typeof wanted[name] !== typeof found[name] || spell(wanted[name]) !== spell(found[name]),
  );
}

/** A recording's options, checked one by one and with the defaults filled in. It builds no board. */
export function openingOptions<Options>(
  game: Pick<Game<Options>, 'name' | 'options'>,
  recording: Recording,
): Required<Options> {
  if (recording.game !== game.name) {
    throw new GameError('options-differ', `The recording is of ${quote(recording.game)}, not ${game.name}`);
  }
  return readOptions(game.options, recording.options);
}

/** Plays a recording into a match of its own. Replay, `restore` and `verify` all run on it. */
export class Playback<
  Options = object,
  State = unknown,
  Action = unknown,
  Live = unknown,
  Event = RulesEvent,
> {
  /** After `seek` or `resume` it may be another object. */
  match: Match<Options, State, Action, Live, Event>;
  readonly recording: Recording;
  /** Called every few seconds of game time. It may throw to refuse a recording that takes too much work. */
  checkTicks?: (ticks: number) => void;

  #openingOptions: Required<Options>;
  /** How many of the inputs have been played. */
  #played = 0;
  /** Copies of the match that `seek` has left on its way, by their place among the evenly spread times. */
  #checkpoints: { match: Match<Options, State, Action, Live, Event>; played: number }[] = [];
  #rival?: RivalTracker;

  /** @param recording - One that `readRecording` has passed. */
  constructor(game: Game<Options, State, Action, Live, Event>, recording: Recording) {
    const resolved = game.resolve(openingOptions(game, recording), true);
    const spelt = recordedOptions(game.options, resolved);
    const given = recordedOptions(game.options, recording.options);
    const name =
      findDifference(spelt, given) ??
      findDifference(given, spelt) ??
      Object.keys(recording.options).find((name) => (game.options as OptionTable)[name]?.transient);
    if (name) throw malformed(`does not hold the option ${name} as a match writes it`);
    this.recording = recording;
    this.#openingOptions = resolved;
    this.match = new Match(game, resolved, true);
  }

  /** Plays forward: every input up to and including `untilMs`, and the time until then. */
  playTo(untilMs = this.recording.durationMs): this {
    const { inputs } = this.recording;
    while (this.#played < inputs.length && inputs[this.#played][0] <= untilMs) {
      const input = inputs[this.#played];
      this.#advanceTo(input[0]);
      this.#apply(input, this.#played++);
    }
    this.#advanceTo(untilMs);
    return this;
  }

  /** Goes to a time, forward or back, as `playTo` would reach it. `match` keeps its observer, which hears nothing. */
  seek(ms: number): void {
    const { durationMs } = this.recording;
    const targetMs = Math.max(0, Math.min(Math.floor(ms), durationMs));
    const gapMs = Math.max(MIN_CHECKPOINT_GAP_MS, Math.ceil(durationMs / MAX_CHECKPOINTS));
    const lastIndex = Math.floor(targetMs / gapMs);
    const { observer, timeMs } = this.match;
    this.match.observer = undefined;

    const nearest = this.#checkpoints.findLast((checkpoint, index) => checkpoint && index <= lastIndex);
    if (nearest && (targetMs < timeMs || nearest.match.timeMs > timeMs)) {
      this.match = nearest.match.clone();
      this.#played = nearest.played;
    } else if (targetMs < timeMs) this.rewind();
    for (let index = Math.ceil(this.match.timeMs / gapMs); index <= lastIndex; index++) {
      this.playTo(index * gapMs);
      this.#checkpoints[index] ??= { match: this.match.clone(), played: this.#played };
    }
    this.playTo(targetMs);
    this.match.observer = observer;
  }

  /**
   * Plays the whole recording, and returns the match to go on with. A rival bot thinks through the game again, so
   * that it carries on exactly as it would have. If the recorded moves are not its own, a fresh bot takes over.
   */
  resume(): Match<Options, State, Action, Live, Event> {
    if (!this.match.hasRivalBot) return this.playTo().match;
    const { bot, differedAtMs } = this.playBesideRival();
    this.match.addBot(2, differedAtMs === null ? bot : undefined);
    return this.match;
  }

  /** Plays the whole recording from its start, and compares player 2's moves with the rival bot's. */
  playBesideRival(): RivalTracker {
    if (this.#played || this.match.timeMs) this.rewind();
    const rival = (this.#rival = new RivalTracker(this.match as Match));
    this.playTo();
    this.#rival = undefined;
    return rival;
  }

  /** Goes back to before the first input. `match` keeps its observer. */
  rewind(): void {
    const { game, observer } = this.match;
    this.match = new Match(game, this.#openingOptions, true);
    this.match.observer = observer;
    this.#played = 0;
  }

  #advanceTo(ms: number): void {
    const { match } = this;
    while (match.timeMs < ms) {
      if (match.status !== 'playing') {
        throw malformed(`goes on after ${match.timeMs} ms, when the game is ${match.status}`);
      }
      this.#rival?.expect(null);
      match.advance(Math.min(STRIDE_MS, ms - match.timeMs, this.#rival?.waitMs ?? Infinity));
      if (match.ticks > MAX_TICKS) throw overLimit(`${MAX_TICKS} ticks`);
      this.checkTicks?.(match.ticks);
    }
  }

  #apply(input: RecordedInput, index: number): void {
    const { match } = this;
    const [, kind, argument] = input;
    if (!INPUT_FORMS[kind].includes(match.status)) {
      throw malformed(`has a ${kind} at input ${index}, when the game is ${match.status}`);
    }
    if (this.#rival) this.#showRival(this.#rival, input);
    try {
      if (kind === 'tap' || kind === 'press' || kind === 'release') match.replay(kind, argument);
      else match[kind](argument as never);
    } catch (error) {
      const isInputError = error instanceof GameError && error.code !== 'bad-rules';
      throw isInputError ? malformed(`is wrong at input ${index}: ${error.message}`) : error;
    }
  }

  #showRival(rival: RivalTracker, [, kind, argument]: RecordedInput): void {
    const split = typeof argument === 'string' ? splitAction(argument) : null;
    if (split?.player !== 2) rival.thinkAhead();
    else if (kind === 'tap') rival.expect(split.action);
    else rival.reject();
  }
}
