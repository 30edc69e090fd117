import { GameError, quote } from './errors.js';
import type { Status } from './game.js';
import { LINE_PREFIX, readLine, writeLine } from './line.js';
import { isRecord, isShallow } from './options.js';
import { FORMAT, MAX_DURATION_MS, MAX_INPUTS } from './recording.js';
import type { InputKind, RecordedInput, Recording } from './recording.js';

/** For each kind of input: its length as a list, and the statuses in which a match records it. */
export const INPUT_FORMS: Record<InputKind, [length: number, ...Status[]]> = {
  start: [2, 'ready'],
  tap: [3, 'ready', 'playing'],
  press: [3, 'ready', 'playing'],
  release: [3, 'playing'],
  pause: [2, 'playing'],
  resume: [2, 'paused'],
  set: [3, 'ready', 'playing', 'paused'],
  assist: [2, 'ready', 'playing', 'paused'],
};

export function malformed(cause: string): GameError {
  return new GameError('bad-recording', `The recording ${cause}`);
}

export function overLimit(limit: string): GameError {
  return new GameError('over-limit', `The recording is past the limit of ${limit}`);
}

/** Whether a text is meant as a recording's line or its JSON. Puzzles come as JSON too, but hold no inputs. */
export function looksLikeRecording(text: string): boolean {
  return /^\s*(rec\d|\{[^]*"inputs"\s*:)/.test(text);
}

/** Tetris's `active` nests deepest: the options, the piece, its list of cells, and a cell. */
const MAX_OPTIONS_DEPTH = 4;

/** Checks the shape of a recording, its JSON or its line. Only playing it shows whether it follows the rules. */
export function readRecording(given: unknown): Recording {
  let recording = given;
  try {
    if (typeof given === 'string') {
      const text = given.trim();
      recording = text.startsWith(LINE_PREFIX) ? readLine(text) : JSON.parse(text);
    }
  } catch (error) {
    throw error instanceof GameError ? error : malformed('is cut short or damaged');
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

/** The recording in a line from `formatRecording`, or in JSON. Text that is cut or damaged throws a `GameError`. */
export function parseRecording(text: string): Recording {
  return readRecording(text);
}
