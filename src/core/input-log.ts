import { copyJson, type InputKind, type RecordedInput } from './recording.js';

/** An input takes three slots in a flat list, since a million little arrays would take several times the memory. */
const SLOTS_PER_INPUT = 3;
const INPUTS_PER_CHUNK = 256;
const SLOTS_PER_CHUNK = SLOTS_PER_INPUT * INPUTS_PER_CHUNK;

/** A run of inputs that is full and never changes again. */
interface Chunk {
  slots: readonly unknown[];
  previous: Chunk | null;
}

/** The inputs of a match in progress. Clones share all but the last few, so cloning a long game costs no more. */
export class InputLog {
  length = 0;

  #lastChunk: Chunk | null = null;
  /** The inputs since `#lastChunk`, and room for the rest of a chunk. */
  #slots = new Array<unknown>(SLOTS_PER_CHUNK);

  add(ms: number, kind: InputKind, argument: unknown): void {
    const slot = SLOTS_PER_INPUT * (this.length % INPUTS_PER_CHUNK);
    this.#slots[slot] = ms;
    this.#slots[slot + 1] = kind;
    this.#slots[slot + 2] = argument;
    if (++this.length % INPUTS_PER_CHUNK) return;
    this.#lastChunk = { slots: this.#slots, previous: this.#lastChunk };
    this.#slots = new Array<unknown>(SLOTS_PER_CHUNK);
  }

  /** A copy of the inputs from an index on, which the caller may change. */
  list(from: number): RecordedInput[] {
    const newestFirst: RecordedInput[] = [];
    let chunk: Chunk = { slots: this.#slots, previous: this.#lastChunk };
    for (let index = this.length - 1; index >= from; index--) {
      const place = index % INPUTS_PER_CHUNK;
      if (place === INPUTS_PER_CHUNK - 1) chunk = chunk.previous!;
      const input = chunk.slots.slice(SLOTS_PER_INPUT * place, SLOTS_PER_INPUT * (place + 1));
      if (input[2] === undefined) input.pop();
      else if (input[1] === 'set') input[2] = copyJson(input[2]);
      newestFirst.push(input as RecordedInput);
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
