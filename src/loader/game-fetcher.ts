import { keepEarlyCalls } from './early-calls.js';

const FIRST_RETRY_MS = 1000;

/** Fetches one game for the elements that wait for it, and tries again until it succeeds. */
export class GameFetcher {
  readonly #tag: string;
  readonly #methods: string[];
  readonly #load: () => Promise<unknown>;
  readonly #waiting = new Set<Element>();
  #fetching = false;
  #retryMs = FIRST_RETRY_MS;
  #timerId?: number;

  /** @param methods - The methods that a page may call before the game has arrived. */
  constructor(tag: string, methods: string[], load: () => Promise<unknown>) {
    this.#tag = tag;
    this.#methods = methods;
    this.#load = load;
  }

  add(element: Element): void {
    if (this.#waiting.has(element)) return;
    this.#waiting.add(element);
    keepEarlyCalls(element, this.#methods, this.#fetch);
    addEventListener('online', this.#fetch);
    void this.#fetch();
  }

  #fetch = async (): Promise<void> => {
    if (this.#fetching) return;
    this.#fetching = true;
    clearTimeout(this.#timerId);
    try {
      // The fallback for another game may have brought this one too.
      if (!customElements.get(this.#tag)) await this.#load();
      this.#waiting.clear();
      removeEventListener('online', this.#fetch);
    } catch (error) {
      this.#report(error as Error);
      this.#timerId = setTimeout(this.#fetch, this.#retryMs);
      this.#retryMs *= 2;
    }
    // Only after the report, or an error handler that calls a method would retry without end.
    this.#fetching = false;
  };

  #report(error: Error): void {
    const message = `The game could not be loaded: ${error.message}`;
    const detail = { game: this.#tag, score: 0, level: 1, source: 'player', code: 'load-failed', message };
    console.warn(`<${this.#tag}> ${message}`);
    for (const element of this.#waiting)
      element.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
  }
}
