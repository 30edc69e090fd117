import type { Progress, SliceOptions } from '../solver/slices.js';

/** `par` finds par, or the editor's verdict, and gives way to any other job. */
export type JobKind = 'par' | 'solve' | 'harder' | 'generate';

/** Progress is shown this often, so a quick search never shows any. */
const PROGRESS_EVERY_MS = 150;

/** Runs one search at a time, in slices, and keeps its progress. */
export class SearchTask {
  job: JobKind | null = null;
  progress: Progress | null = null;

  #changed: () => void;
  #abort?: AbortController;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Resolves to undefined if the job is cancelled, or another takes its place. */
  async run<Result>(
    job: JobKind,
    search: (options: SliceOptions) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.cancel();
    const { signal } = (this.#abort = new AbortController());
    let shownAtMs = performance.now();
    const onProgress = (progress: Progress): void => {
      if (performance.now() - shownAtMs < PROGRESS_EVERY_MS) return;
      shownAtMs = performance.now();
      this.progress = progress;
      this.#changed();
    };
    this.job = job;
    try {
      const result = await search({ signal, onProgress });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.cancel();
    }
  }

  cancel(): void {
    if (!this.job) return;
    this.#abort?.abort();
    this.job = this.progress = null;
    this.#changed();
  }
}
