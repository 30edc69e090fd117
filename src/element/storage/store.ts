import { GameError } from '../../core/errors.js';
import { isRecord, type Values } from '../../core/options.js';
import { Emitter } from '../emitter.js';

/** The best unassisted result under one set of options. */
export interface Best {
  score: number;
  durationMs: number;
}

/** A higher rank is better. Between equal ranks, the shorter game is. */
export type RankedBest = Best & { rank: number };

/** The main `localStorage` entry of one tag and key. docs/formats.md describes it. */
interface StoredData {
  /** A later version may add sections, which are kept as they are. */
  [section: string]: unknown;
  format: number;
  bests: Record<string, RankedBest>;
  /** Stars, by puzzle. */
  solved: Record<string, number>;
  /** Games in progress that earlier versions saved. Each now has a storage key of its own. */
  games: Values;
  drafts: Values;
  muted: boolean;
}

export type StoreEvent =
  /** The storage cannot be read or written. This is reported once for each key. */
  | { type: 'error'; error: GameError }
  /** The entry was removed from outside, as when the user clears the site's data. */
  | { type: 'cleared' };

const FORMAT = 1;

function emptyData(): StoredData {
  return { format: FORMAT, bests: {}, solved: {}, games: {}, drafts: {}, muted: false };
}

export function beats(result: RankedBest, best?: RankedBest): boolean {
  return !best || (result.rank - best.rank || best.durationMs - result.durationMs) > 0;
}

/** What an element remembers between visits. Without a key, or when the storage fails, it remembers in memory. */
export class Store extends Emitter<StoreEvent> {
  data = emptyData();
  key: string | null = null;
  /** Frees some space when the storage is full, and returns whether it could. */
  makeRoom: () => boolean = () => false;

  #storage: () => Storage;
  #reported = false;
  /** The entry as last read or written, so that an unchanged one is not parsed again. */
  #text: string | null = null;
  #newerFormat = false;

  /** @param storage - A function, since in a sandboxed frame merely reading `localStorage` throws. */
  constructor(storage: () => Storage) {
    super();
    this.#storage = storage;
  }

  /** Whether the entry is in the storage. */
  get exists(): boolean {
    return this.#text !== null;
  }

  open(key: string | null): void {
    this.key = key;
    this.#text = null;
    this.#reported = this.#newerFormat = false;
    this.data = emptyData();
    this.refresh();
  }

  /** Takes in what other tabs have stored. */
  refresh(): void {
    this.read((storage) => {
      const text = storage.getItem(this.key as string);
      if (text === this.#text) return;
      this.#text = text;
      this.#newerFormat = false;
      if (text !== null) return this.#merge(JSON.parse(text) as StoredData);
      this.data = emptyData();
      this.emit({ type: 'cleared' });
    });
  }

  /** Returns whether the change was stored, and not only remembered. */
  change(edit: (data: StoredData) => void): boolean {
    this.refresh();
    edit(this.data);
    if (this.key === null) return false;
    const text = JSON.stringify(this.data);
    const stored = this.write(this.key, text);
    if (stored) this.#text = text;
    return stored;
  }

  /** A named section of the entry. It is empty until something is put there. */
  section(name: string): Values {
    const section = this.data[name];
    return isRecord(section) ? section : {};
  }

  /**
   * Adds entries at the end of a section, and removes those whose value is undefined. If the result does not fit the
   * storage, the section stays as it was, so that smaller changes can still be stored.
   */
  put(name: string, entries: Values): boolean {
    let before: unknown;
    const stored = this.change((data) => {
      const kept = Object.entries(this.section(name)).filter(([key]) => !Object.hasOwn(entries, key));
      const added = Object.entries(entries).filter(([, value]) => value !== undefined);
      before = data[name];
      data[name] = Object.fromEntries([...kept, ...added]);
    });
    if (!stored && this.key !== null) this.data[name] = before;
    return stored;
  }

  /** Uses the storage itself, for data with keys of its own. A failure is reported, and gives undefined. */
  read<Value>(work: (storage: Storage) => Value): Value | undefined {
    try {
      if (this.key !== null) return work(this.#storage());
    } catch (error) {
      this.fail(`could not be read (${(error as Error).message})`);
    }
  }

  /** Writes one storage key, and returns whether it could. */
  write(key: string, text: string): boolean {
    if (this.key === null || this.#newerFormat) return false;
    for (;;) {
      try {
        this.#storage().setItem(key, text);
        return true;
      } catch (error) {
        const { name, message } = error as Error;
        if (name === 'QuotaExceededError' && this.makeRoom()) continue;
        this.fail(`could not be written (${message})`);
        return false;
      }
    }
  }

  /** Reports the first failure only: the page cannot repair the storage, and the game works without it. */
  fail(cause: string): void {
    if (this.#reported) return;
    this.#reported = true;
    const error = new GameError('storage-failed', `The data stored as ${this.key} ${cause}`);
    this.emit({ type: 'error', error });
  }

  /** Bests and stars only ever improve. Of a damaged entry, every valid part is kept. */
  #merge(stored: StoredData): void {
    if (stored.format > FORMAT) {
      this.#newerFormat = true;
      return this.fail(`has the newer format ${stored.format}, and is left as it is`);
    }
    let valid = stored.format === FORMAT;
    const checked = <Section>(given: Section): Section => {
      valid &&= isRecord(given);
      return isRecord(given) ? given : ({} as Section);
    };
    const { bests, solved } = this.data;
    for (const [key, best] of Object.entries(checked(stored.bests))) {
      if (![best?.score, best?.durationMs, best?.rank].every(Number.isFinite)) valid = false;
      else if (beats(best, bests[key])) bests[key] = best;
    }
    for (const [key, stars] of Object.entries(checked(stored.solved))) {
      if (![1, 2, 3].includes(stars)) valid = false;
      else solved[key] = Math.max(stars, solved[key] ?? 0);
    }
    this.data = {
      ...checked(stored),
      format: FORMAT,
      bests,
      solved,
      games: checked(stored.games),
      drafts: checked(stored.drafts),
      muted: stored.muted === true,
    };
    if (!valid) this.fail('is partly damaged');
  }
}
