/** JSON in `localStorage` or `sessionStorage`. Where that is blocked or full, it lasts as long as the page. */
export class BrowserStorage {
  #storage: () => Storage;
  #unsaved = new Map<string, unknown>();

  /** @param storage - A function, since a sandboxed frame throws on reading the global. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  get<Value>(key: string): Value | undefined {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key) as Value;
    try {
      return (JSON.parse(this.#storage().getItem(key) ?? 'null') as Value | null) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** `undefined` removes the key. */
  set(key: string, value: unknown): void {
    this.#unsaved.delete(key);
    try {
      if (value === undefined) this.#storage().removeItem(key);
      else this.#storage().setItem(key, JSON.stringify(value));
    } catch {
      if (value !== undefined) this.#unsaved.set(key, value);
    }
  }

  /** The stored keys that start with this text. */
  keys(prefix: string): string[] {
    try {
      return Object.keys(this.#storage()).filter((key) => key.startsWith(prefix));
    } catch {
      return [];
    }
  }
}

export const localData = new BrowserStorage(() => localStorage);
export const tabData = new BrowserStorage(() => sessionStorage);
