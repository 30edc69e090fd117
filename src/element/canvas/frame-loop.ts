/** Waits shorter than a frame at 60 Hz go to `requestAnimationFrame`. */
const FRAME_MS = 17;

/** Runs frames on request only. Each returns how long the next may wait: 0 while animating, `Infinity` at rest. */
export class FrameLoop {
  #frame: () => number;
  #frameId = 0;
  #timerId = 0;
  /** Requests made during a frame are ignored, since its return value covers them. */
  #running = false;
  /** The element's own window, since the one that loaded the script may be hidden. None while it is out of a page. */
  #view: Window | null = null;

  constructor(frame: () => number) {
    this.#frame = frame;
  }

  runIn(view: Window | null): void {
    this.#cancel();
    this.#view = view;
    this.request();
  }

  request(): void {
    if (this.#view && !this.#running) this.#frameId ||= this.#view.requestAnimationFrame(this.#run);
  }

  /** Works out the wait again with a timer, which spares the browser an animation frame with nothing to paint. */
  reschedule(): void {
    if (this.#frameId || this.#running || !this.#view) return;
    this.#cancel();
    this.#timerId = this.#view.setTimeout(this.#run);
  }

  #run = (): void => {
    this.#cancel();
    this.#running = true;
    let waitMs: number;
    try {
      waitMs = this.#frame();
    } finally {
      this.#running = false;
    }
    if (waitMs < FRAME_MS) this.request();
    else if (waitMs < Infinity && this.#view)
      this.#timerId = this.#view.setTimeout(this.#run, Math.ceil(waitMs));
  };

  #cancel(): void {
    if (this.#frameId) this.#view?.cancelAnimationFrame(this.#frameId);
    if (this.#timerId) this.#view?.clearTimeout(this.#timerId);
    this.#frameId = this.#timerId = 0;
  }
}
