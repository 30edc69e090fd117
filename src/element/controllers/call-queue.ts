/** Holds a script's calls while the board is on its way, and then makes them in order. */
export class CallQueue {
  #isLoading: () => boolean;
  #calls: (() => void)[] = [];

  constructor(isLoading: () => boolean) {
    this.#isLoading = isLoading;
  }

  get waiting(): boolean {
    return this.#calls.length > 0;
  }

  /** Makes the call now and returns its result, or else queues it and returns undefined. */
  run<Value>(call: () => Value, mustWait = this.#isLoading()): Value | undefined {
    if (!mustWait && !this.#calls.length) return call();
    this.#calls.push(call);
    this.resumeSoon();
  }

  /** Goes on with the queue once the work in hand is done, if the board is here by then. */
  resumeSoon(): void {
    queueMicrotask(() => {
      while (this.#calls.length && !this.#isLoading()) {
        // The queue is empty during the call, so that calls from its event handlers are made at once.
        const [call, ...rest] = this.#calls.splice(0);
        call();
        this.#calls.push(...rest);
      }
    });
  }
}
