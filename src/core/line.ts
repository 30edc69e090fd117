// Writes and reads a recording as one line of letters and digits. The recording is turned into bytes here, and
// `RangeCoder` compresses those into base-62 digits. This is a stored format, so docs/formats.md fixes every step.
//
// The same functions write and read, which keeps the two from drifting apart. Each `code…` function hands the coder
// the value to write, and returns the value that the coder wrote or read. When reading, what is handed in is ignored.
import { RangeCoder } from './range-coder.js';
import { MAX_INPUTS, type Recording } from './recording.js';

export const LINE_PREFIX = 'rec1';

/** Common pieces of a recording's JSON. Each is written as one byte, from 128 up, so the list can never change. */
const PHRASES = [
  '"tap","',
  '"press","',
  '"release","',
  '"start"',
  '"pause"',
  '"resume"',
  'up',
  'down',
  'left',
  'right',
  'rotate-c',
  'soft-drop',
  'hard-drop',
  'hold',
  '"rules":"',
  'classic',
  'modern',
  '","mode":"',
  'endless',
  '"cols":',
  ',"rows":',
  ',"speed":',
  ',"level":',
  ',"seed":"',
  '","board":',
  'null',
  ',"wrap":false,"apples":',
  ',"sequence":null,"pieces":',
  ',"das":',
  ',"arr":',
  ',"sdf":',
  ',"active":',
  ',"timeLimit":',
  ',"rival":"',
  ',"skill":"',
  ',"goal":"',
  ',"noHold":true',
];
const FIRST_PHRASE_BYTE = 128;
const PHRASE_OR_NOT_ASCII = RegExp([...PHRASES, '[^ -~]'].join('|'), 'g');

// The coder predicts a byte from what it has seen in the same context. Contexts 0 to 255 stand for the byte before.
/** The context of waits. Contexts above it stand for a byte's position in its list, from 1. */
const WAIT_CONTEXT = 256;
/** All later positions share this one's context. */
const LAST_POSITION = 7;
/** No list holds the byte 1, so waits can use it as their "byte before". */
const BYTE_BEFORE_WAIT = 1;

/** A list as JSON without the outer brackets, with one character for each byte. */
function listToBytes(items: unknown[]): string {
  return JSON.stringify(items)
    .slice(1, -1)
    .replace(PHRASE_OR_NOT_ASCII, (found) =>
      found.length > 1
        ? String.fromCharCode(FIRST_PHRASE_BYTE + PHRASES.indexOf(found))
        : `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}

/** Codes a list byte by byte, with a zero byte at its end. */
function codeList(coder: RangeCoder, items: unknown[] = []): unknown[] {
  const bytes = items.length ? listToBytes(items) : '';
  let json = '';
  let byte = 0;
  for (let index = 0; ; index++) {
    const byteToWrite = index < bytes.length ? bytes.charCodeAt(index) : 0;
    byte = coder.byte(byteToWrite, byte, WAIT_CONTEXT + Math.min(index + 1, LAST_POSITION));
    if (!byte) return JSON.parse(`[${json}]`) as unknown[];
    json += PHRASES[byte - FIRST_PHRASE_BYTE] ?? String.fromCharCode(byte);
  }
}

/**
 * Codes the time between two inputs like a floating-point number. One byte holds its top three bits and the count
 * of the bits below them. Those low bits are as good as random, so they follow uncompressed.
 */
function codeWait(coder: RangeCoder, waitMs: number): number {
  const lowBits = Math.max(0, 32 - Math.clz32(waitMs) - 3);
  const byte = coder.byte(8 * lowBits + (waitMs >> lowBits), BYTE_BEFORE_WAIT, WAIT_CONTEXT);
  let codedMs = byte & 7;
  for (let bit = (byte >> 3) - 1; bit >= 0; bit--) codedMs = 2 * codedMs + coder.bit((waitMs >> bit) & 1);
  return codedMs;
}

/** Codes the list `format, game, options`, and then a wait and the list `kind, argument` for each input. */
function codeRecording(coder: RangeCoder, given?: Recording): object {
  const [format, game, options] = codeList(coder, given && [given.format, given.game, given.options]);
  const inputs = [];
  let timeMs = 0;
  while (inputs.length <= MAX_INPUTS) {
    // After the last input come the wait until `durationMs` and an empty list.
    const [ms = 0, ...kindAndArgument] = given?.inputs[inputs.length] ?? [given?.durationMs];
    timeMs += codeWait(coder, ms - timeMs);
    const input = codeList(coder, kindAndArgument);
    if (!input.length) break;
    inputs.push([timeMs, ...input]);
  }
  return { format, game, options, inputs, durationMs: timeMs };
}

export function writeLine(recording: Recording): string {
  const coder = new RangeCoder();
  codeRecording(coder, recording);
  return LINE_PREFIX + coder.digits;
}

/** Throws if the line is cut or damaged. The caller still has to check that the result is a recording. */
export function readLine(line: string): unknown {
  // Mail programs wrap long lines.
  const digits = line.replace(/\s/g, '').slice(LINE_PREFIX.length);
  const coder = new RangeCoder(digits);
  const recording = codeRecording(coder);
  // The reader has also written what it read. Any damage makes the two differ.
  if (coder.digits !== digits) throw new RangeError('The line is damaged');
  return recording;
}
