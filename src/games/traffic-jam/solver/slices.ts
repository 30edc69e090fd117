import type { Move } from '../rules/puzzle.js';

/** How far a search has come. */
export interface Progress {
  /** Positions looked at so far. */
  explored: number;
  /** The best count found so far: of the shortest solution when solving, of the hardest puzzle otherwise. */
  best: number | null;
  /** @internal When solving, the solution that `best` counts. Each shorter one is a new array. */
  moves?: Move[];
}

/** Work that yields after each small, fixed amount, so that one search serves both `solve` and `solveAsync`. */
export type Search<Result> = Generator<Progress, Result>;

/** What the async forms take besides the options of the search. */
export interface SliceOptions {
  /** An `AbortSignal`. Aborting rejects the promise with the signal's reason. */
  signal?: { readonly aborted: boolean; readonly reason?: unknown };
  /** Called between slices, so every few milliseconds. */
  onProgress?: (progress: Progress) => void;
}

// Engines compile without host types. Node and all browsers have these two.
declare const performance: { now(): number };
declare const MessageChannel: new () => Record<
  'port1' | 'port2',
  { onmessage: () => void; postMessage(message: unknown): void; close(): void }
>;

const SLICE_MS = 5;

export function runToEnd<Result>(search: Search<Result>): Result {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

/** Lets input, timers and rendering have their turn. A nested `setTimeout` would idle for 4 ms each time. */
function nextTask(): Promise<void> {
  // A fresh channel each time: Node drains a busy port before it runs any timer, and an open one keeps it alive.
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Runs a search a few milliseconds at a time on the calling thread. The first slice runs at once. */
export async function runInSlices<Result>(
  search: Search<Result>,
  { signal, onProgress }: SliceOptions = {},
): Promise<Result> {
  try {
    while (!signal?.aborted) {
      const untilMs = performance.now() + SLICE_MS;
      let step: IteratorResult<Progress, Result>;
      do {
        step = search.next();
        if (step.done) return step.value;
      } while (performance.now() < untilMs);
      onProgress?.({ ...step.value });
      await nextTask();
    }
    throw signal.reason;
  } finally {
    // A search that was cut short lets go of its tables, even if the caller still holds it.
    search.return(undefined as never);
  }
}
