const DELAY_MS = 320;
const EVERY_MS = 120;

/** Repeats a held direction, alike for keys, on-screen buttons and gamepads. */
export class KeyRepeat {
  #held = '';
  #timerId = 0;

  hold(name: string, repeat: () => void, waitMs = DELAY_MS): void {
    this.release(this.#held);
    this.#held = name;
    this.#timerId = setTimeout(() => {
      this.hold(name, repeat, EVERY_MS);
      repeat();
    }, waitMs);
  }

  release(name: string): void {
    if (name === this.#held) clearTimeout(this.#timerId);
  }
}
