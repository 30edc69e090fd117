/** How long handlers may keep causing further events before the page gets a turn. */
const CHAIN_LIMIT_MS = 8;
/** Shorter chains are never cut, however slow their handlers are. */
const CHAIN_LIMIT_EVENTS = 32;

/**
 * Dispatches events in order, one at a time. A bot that drops a piece on every `game-step` causes the next
 * step from inside its handler; without the queue it would overflow the stack or freeze the page.
 */
export class Emitter {
  #target: EventTarget;
  #comeBack: () => void;
  #queue: Event[] = [];
  #dispatching = false;

  /** @param comeBack - Asks for `flush` to be called again soon. */
  constructor(target: EventTarget, comeBack: () => void) {
    this.#target = target;
    this.#comeBack = comeBack;
  }

  emit(type: string, detail: object): void {
    this.#queue.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    this.flush();
  }

  flush(): void {
    if (this.#dispatching) return;
    this.#dispatching = true;
    const untilMs = performance.now() + CHAIN_LIMIT_MS;
    for (
      let sent = 0;
      this.#queue.length && (sent < CHAIN_LIMIT_EVENTS || performance.now() < untilMs);
      sent++
    ) {
      this.#target.dispatchEvent(this.#queue.shift() as Event);
    }
    this.#dispatching = false;
    if (this.#queue.length) this.#comeBack();
  }
}
