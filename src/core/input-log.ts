import { copyJson, type InputKind, type RecordedInput } from './recording.js';

/** An input takes three slots in a flat list, since a million little arrays would take several times the memory. */
const SLOTS_PER_INPUT = 3;
const INPUTS_PER_CHUNK = 256;

/** A run of inputs that is full and never changes again. */
interface Chunk {
  slots: readonly unknown[];
  previous: Chunk | null;
}

/** The inputs of a match in progress. Clones share all but the last few, so cloning a long game costs no more. */
export class InputLog {
  length = 0;

  #lastChunk: Chunk | null = null;
  /** The inputs since `#lastChunk`. */
  #slots: unknown[] = [];

  add(ms: number, kind: InputKind, argument: unknown): void {
    this.#slots.push(ms, kind, argument);
    if (++this.length % INPUTS_PER_CHUNK) return;
    this.#lastChunk = { slots: this.#slots, previous: this.#lastChunk };
    this.#slots = [];
  }

  /** A copy of the inputs from an index on, which the caller may change. */
  list(from: number): RecordedInput[] {
    const newestFirst: RecordedInput[] = [];
    let chunk: Chunk | null = { slots: this.#slots, previous: this.#lastChunk };
    let index = this.length;
    for (; chunk && index > from; chunk = chunk.previous) {
      for (let end = chunk.slots.length; end > 0 && index > from; end -= SLOTS_PER_INPUT, index--) {
        const input = chunk.slots.slice(end - SLOTS_PER_INPUT, end);
        if (input[2] === undefined) input.pop();
        else if (input[1] === 'set') input[2] = copyJson(input[2]);
        newestFirst.push(input as RecordedInput);
      }
    }
    return newestFirst.reverse();
  }

  clone(): InputLog {
    const copy = new InputLog();
    copy.length = this.length;
    copy.#lastChunk = this.#lastChunk;
    copy.#slots = this.#slots.slice();
    return copy;
  }
}
