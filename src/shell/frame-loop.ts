import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Waits shorter than a frame at 60 Hz go to `requestAnimationFrame`. */
const FRAME_MS = 17;

/** Runs frames on request only. Each says how long the next may wait: 0 while animating, `Infinity` at rest. */
export class FrameLoop implements ReactiveController {
  #frame: () => number;
  #frameId = 0;
  #timerId = 0;
  #connected = false;

  constructor(host: ReactiveControllerHost, frame: () => number) {
    this.#frame = frame;
    host.addController(this);
  }

  hostConnected(): void {
    this.#connected = true;
    this.request();
  }

  hostDisconnected(): void {
    this.#connected = false;
    this.#cancel();
  }

  request = (): void => {
    if (this.#connected) this.#frameId ||= requestAnimationFrame(this.#run);
  };

  #run = (): void => {
    this.#cancel();
    const waitMs = this.#frame();
    if (waitMs < FRAME_MS) this.request();
    else if (waitMs < Infinity && this.#connected) this.#timerId = setTimeout(this.#run, Math.ceil(waitMs));
  };

  #cancel(): void {
    if (this.#frameId) cancelAnimationFrame(this.#frameId);
    if (this.#timerId) clearTimeout(this.#timerId);
    this.#frameId = this.#timerId = 0;
  }
}
