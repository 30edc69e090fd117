import { GameError, quote } from './errors.js';
import type { Game, Status } from './game.js';
import { LINE_PREFIX, readLine, writeLine } from './line.js';
import { Match } from './match.js';
import {
  isRecord,
  isShallow,
  readOptions,
  recordedOptions,
  type OptionTable,
  type Values,
} from './options.js';
import { FORMAT, MAX_DURATION_MS, MAX_INPUTS, MAX_TICKS } from './recording.js';
import type { InputKind, RecordedInput, Recording } from './recording.js';

/** For each kind of input: its length as a list, and the statuses in which a match records it. */
const INPUT_FORMS: Record<InputKind, [length: number, ...Status[]]> = {
  start: [2, 'ready'],
  tap: [3, 'ready', 'playing'],
  press: [3, 'ready', 'playing'],
  release: [3, 'playing'],
  pause: [2, 'playing'],
  resume: [2, 'paused'],
  set: [3, 'ready', 'playing', 'paused'],
  assist: [2, 'ready', 'playing', 'paused'],
};

/** Time passes in pieces this long, so that a recording with too many ticks is refused soon after the limit. */
const STRIDE_MS = 60_000;

function malformed(cause: string): GameError {
  return new GameError('bad-recording', `The recording ${cause}`);
}

function overLimit(limit: string): GameError {
  return new GameError('over-limit', `The recording is past the limit of ${limit}`);
}

/** The deepest that options go: themselves, a piece, its cells, a cell. */
const MAX_OPTIONS_DEPTH = 4;

/** Checks the shape of a recording, its JSON or its line. Whether it follows the rules shows in playing it. */
export function readRecording(given: unknown): Recording {
  let recording = given;
  try {
    if (typeof given === 'string') {
      const text = given.trim();
      recording = text.startsWith(LINE_PREFIX) ? readLine(text) : JSON.parse(text);
    }
  } catch (error) {
    throw error instanceof GameError ? error : malformed('is cut short or spoilt');
  }
  if (!isRecord(recording)) throw malformed(`must be an object, not ${quote(recording)}`);
  const { format, game, options, inputs, durationMs, ...rest } = recording;
  if (format !== FORMAT)
    throw new GameError('unknown-format', `The recording's format is ${quote(format)}, not ${FORMAT}`);
  for (const name in rest) throw malformed(`has the unknown field ${quote(name)}`);
  if (typeof game !== 'string') throw malformed('has a malformed game');
  if (!isRecord(options) || !isShallow(options, MAX_OPTIONS_DEPTH)) throw malformed('has malformed options');
  if (!Array.isArray(inputs)) throw malformed('has malformed inputs');
  if (!Number.isInteger(durationMs) || (durationMs as number) < 0)
    throw malformed('has a malformed durationMs');
  if (inputs.length > MAX_INPUTS) throw overLimit(`${MAX_INPUTS} inputs`);
  if ((durationMs as number) > MAX_DURATION_MS) throw overLimit('24 hours');
  let earliestMs = 0;
  for (const [i, input] of (inputs as unknown[]).entries()) {
    const [ms, kind, argument] = (Array.isArray(input) ? input : []) as RecordedInput;
    if (
      !Number.isInteger(ms) ||
      typeof kind !== 'string' ||
      INPUT_FORMS[kind]?.[0] !== (input as []).length ||
      !isShallow(argument, 1)
    ) {
      throw malformed(`has a malformed input ${i}`);
    }
    if (ms < earliestMs) throw malformed(`is out of order at input ${i}`);
    if (ms > (durationMs as number)) throw malformed(`ends before input ${i}`);
    earliestMs = ms;
  }
  return recording as unknown as Recording;
}

/** A recording as one line of letters and digits, for a link or a form. `verify`, `replay` and `restore` read it. */
export function formatRecording(recording: Recording): string {
  return writeLine(readRecording(recording));
}

/** The recording in a line from `formatRecording`, or in JSON. Text that is cut or spoilt throws a `GameError`. */
export function parseRecording(text: string): Recording {
  return readRecording(text);
}

/** The first option that differs, if any does. */
export function findDifference(wanted: Values, found: Values): string | undefined {
  // Only objects are spelt out, since a board can be megabytes of text.
  const spell = (value: unknown): unknown => (isRecord(value) ? JSON.stringify(value) : value);
  return Object.keys(wanted).find(
    (name) => typeof wanted[name] !== typeof found[name] || spell(wanted[name]) !== spell(found[name]),
  );
}

/** A recording's options, checked one by one and with the defaults filled in. It builds no board. */
export function openingOptions<Options>(game: Game<Options>, recording: Recording): Required<Options> {
  if (recording.game !== game.name) {
    throw new GameError('options-differ', `The recording is of ${quote(recording.game)}, not ${game.name}`);
  }
  return readOptions(game.options, recording.options);
}

/** Plays a recording into a match of its own, forward only. Replay, `restore` and `verify` all run on it. */
export class Playback<Options = object, State = unknown, Action = unknown> {
  readonly match: Match<Options, State, Action>;
  readonly recording: Recording;
  #played = 0;

  /** @param recording - One that `readRecording` has passed. */
  constructor(game: Game<Options, State, Action>, recording: Recording) {
    const resolved = game.resolve(openingOptions(game, recording), true);
    const spelt = recordedOptions(game.options, resolved);
    const given = recordedOptions(game.options, recording.options);
    const name =
      findDifference(spelt, given) ??
      findDifference(given, spelt) ??
      Object.keys(recording.options).find((name) => (game.options as OptionTable)[name]?.transient);
    if (name) throw malformed(`does not hold the option ${name} as a match writes it`);
    this.recording = recording;
    // The recording holds a rival bot's moves too, and resolving a big board again would take as long again.
    this.match = new Match({ ...game, bots: undefined, resolve: () => resolved }, spelt as Options & object);
  }

  /** Plays every input up to and including `untilMs`, and lets the time pass. */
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

  #advanceTo(ms: number): void {
    const { match } = this;
    while (match.timeMs < ms) {
      if (match.status !== 'playing')
        throw malformed(`goes on after ${match.timeMs} ms, when the game is ${match.status}`);
      match.advance(Math.min(STRIDE_MS, ms - match.timeMs));
      if (match.ticks > MAX_TICKS) throw overLimit(`${MAX_TICKS} ticks`);
    }
  }

  #apply([, kind, argument]: RecordedInput, index: number): void {
    const { match } = this;
    if (!INPUT_FORMS[kind].includes(match.status)) {
      throw malformed(`has a ${kind} at input ${index}, when the game is ${match.status}`);
    }
    try {
      match[kind](argument as never);
    } catch (error) {
      throw error instanceof GameError ? malformed(`is wrong at input ${index}: ${error.message}`) : error;
    }
  }
}
