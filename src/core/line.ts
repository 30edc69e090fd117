// A recording as one line of letters and digits. It is a stored format, laid down in docs/formats.md.
import { RangeCoder } from './range-coder.js';
import { MAX_INPUTS, type Recording } from './recording.js';

export const LINE_PREFIX = 'rec1';

/** Each takes one byte, from 128 up. The list never changes: what it lacks is spelt out. */
const PHRASES =
  '"tap"," "press"," "release"," "start" "pause" "resume" up down left right rotate-c soft-drop hard-drop hold "rules":" classic modern ","mode":" endless "cols": ,"rows": ,"speed": ,"level": ,"seed":" ","board": null ,"wrap":false,"apples": ,"sequence":null,"pieces": ,"das": ,"arr": ,"sdf": ,"active": ,"timeLimit": ,"rival":" ,"skill":" ,"goal":" ,"noHold":true';
const FIRST_PHRASE = 128;
/** The contexts below this one are the bytes. Those above it are the places in a list, with the last for all later ones. */
const WAIT_CONTEXT = 256;
const LAST_PLACE = 7;

const phrases = PHRASES.split(' ');
const phraseOrNotAscii = RegExp(phrases.concat('[^ -~]').join('|'), 'g');

/** The items of a list as JSON, in bytes. */
function shorten(items: unknown[]): string {
  return JSON.stringify(items)
    .slice(1, -1)
    .replace(phraseOrNotAscii, (found) =>
      found[1]
        ? String.fromCharCode(FIRST_PHRASE + phrases.indexOf(found))
        : `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}

/** Each byte is predicted from the one before it and from its place. A zero ends the list. */
function codeList(coder: RangeCoder, items: unknown[] = []): unknown[] {
  const bytes = shorten(items);
  let json = '';
  for (
    let i = 0, byte = 0;
    (byte = coder.byte(bytes.charCodeAt(i) || 0, byte, WAIT_CONTEXT + Math.min(++i, LAST_PLACE)));
  )
    json += phrases[byte - FIRST_PHRASE] ?? String.fromCharCode(byte);
  return JSON.parse(`[${json}]`) as unknown[];
}

/** Only a wait's size and first three bits can be predicted. They make one byte, and the rest follows. */
function codeWait(coder: RangeCoder, waitMs: number): number {
  const restBits = Math.max(0, 29 - Math.clz32(waitMs));
  // No list holds the byte 1, so its context is free.
  const byte = coder.byte(8 * restBits + (waitMs >> restBits), 1, WAIT_CONTEXT);
  let codedMs = byte & 7;
  for (let place = byte >> 3; place--;) codedMs += codedMs + coder.bit((waitMs >> place) & 1);
  return codedMs;
}

/** Writes the recording, or reads one, as the coder does. */
function codeRecording(coder: RangeCoder, given?: Recording): object {
  const [format, game, options] = codeList(coder, given && [given.format, given.game, given.options]);
  const inputs = [];
  let durationMs = 0;
  while (inputs.length <= MAX_INPUTS) {
    // The end is an input of no kind.
    const [ms = 0, ...rest] = given?.inputs[inputs.length] ?? [given?.durationMs];
    durationMs += codeWait(coder, ms - durationMs);
    const input = codeList(coder, rest);
    if (!input.length) break;
    inputs.push([durationMs, ...input]);
  }
  return { format, game, options, inputs, durationMs };
}

export function writeLine(recording: Recording): string {
  const coder = new RangeCoder();
  codeRecording(coder, recording);
  return LINE_PREFIX + coder.digits;
}

/** Throws if the line is cut or spoilt. What it holds is still to be checked. */
export function readLine(line: string): unknown {
  // Mail programs wrap long lines.
  const digits = line.replace(/\s/g, '').slice(LINE_PREFIX.length);
  const coder = new RangeCoder(digits);
  const recording = codeRecording(coder);
  if (coder.digits !== digits) throw new RangeError();
  return recording;
}
