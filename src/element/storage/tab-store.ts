import { isRecord, type Values } from '../../core/options.js';

/** Tells an element from the others on its page that have the same tag and `storage-key`. */
export interface Seat {
  /** The element's `id`, or else its number among those elements, from 0. */
  name: string;
  /** Whether there are any such others just now. */
  shared(): boolean;
}

/**
 * What one element in one tab remembers across a reload, in `sessionStorage`: which saved game is its own, and what its
 * player chose. Where that storage fails, the element falls back on the newest data of any tab, so nothing is reported.
 */
export class TabStore {
  seat: Seat = { name: '0', shared: () => false };

  #storage: () => Storage;
  #key: string | null = null;
  #data: Values = {};

  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  /** Without a key, it remembers in memory. */
  open(key: string | null, seat: Seat): void {
    this.#key = key;
    this.seat = seat;
    const stored: unknown = this.#use((storage, key) => JSON.parse(storage.getItem(key) ?? '{}'));
    this.#data = isRecord(stored) ? stored : {};
  }

  section(name: string): Values {
    const section = this.#data[name];
    return isRecord(section) ? section : {};
  }

  /** Adds entries to a section, and removes those whose value is undefined. */
  put(name: string, entries: Values): void {
    this.#data[name] = { ...this.section(name), ...entries };
    this.#use((storage, key) => storage.setItem(key, JSON.stringify(this.#data)));
  }

  clear(): void {
    this.#data = {};
    this.#use((storage, key) => storage.removeItem(key));
  }

  #use<Value>(work: (storage: Storage, key: string) => Value): Value | undefined {
    try {
      return this.#key === null ? undefined : work(this.#storage(), this.#key);
    } catch {
      return undefined;
    }
  }
}
