/**
 * A long calculation, such as a bot's search, that is done in slices. It must depend only on what it was started
 * with. Copies of a match can then share it: each counts the slices that it has asked for, and none runs twice.
 */
export class SharedWork<Result> {
  #slices: Iterator<unknown, Result>;
  #slicesRun = 0;
  #outcome?: { value: Result };

  constructor(slices: Iterator<unknown, Result>) {
    this.#slices = slices;
  }

  /** The result, if the work takes no more than so many slices. */
  resultWithin(slices: number): Result | undefined {
    while (!this.#outcome && this.#slicesRun < slices) {
      const step = this.#slices.next();
      this.#slicesRun++;
      if (step.done) this.#outcome = step;
    }
    return this.#slicesRun <= slices ? this.#outcome?.value : undefined;
  }
}
