import { GameError } from '../../core/errors.js';
import { isRecord, type Values } from '../../core/options.js';

/** The best unassisted result under one set of options. */
export interface Best {
  score: number;
  durationMs: number;
}

/** A higher rank is better, and between equal ranks the shorter game. */
type RankedBest = Best & { rank: number };

/** One `localStorage` entry. docs/formats.md describes it. */
interface Stored {
  /** A later version may add sections, which are kept as they are. */
  [section: string]: unknown;
  format: number;
  bests: Record<string, RankedBest>;
  /** Stars, by puzzle. */
  solved: Record<string, number>;
  /** Recordings of games in progress, and puzzles being edited, each with the oldest first. */
  games: Values;
  drafts: Values;
  muted: boolean;
}

const FORMAT = 1;

function emptyStored(): Stored {
  return { format: FORMAT, bests: {}, solved: {}, games: {}, drafts: {}, muted: false };
}

function beats(result: RankedBest, best?: RankedBest): boolean {
  return !best || (result.rank - best.rank || best.durationMs - result.durationMs) > 0;
}

/** What an element remembers. Without a key, or when storage fails, it remembers in memory. */
export class Saves {
  data = emptyStored();
  key: string | null = null;
  /** Tells this element from the others on its page that have the same key. */
  seat = 0;

  #storage: () => Storage;
  #report: (error: GameError) => void;
  #reported = false;
  /** The entry as last read or written, so that an unchanged one is not parsed or merged again. */
  #text: string | null = null;
  #newerFormat = false;

  /** @param storage - A function, since in a sandbox merely naming `localStorage` throws. */
  constructor(storage: () => Storage, report: (error: GameError) => void) {
    this.#storage = storage;
    this.#report = report;
  }

  open(key: string | null, seat = 0): void {
    this.seat = seat;
    this.key = key;
    this.#text = null;
    this.#reported = this.#newerFormat = false;
    this.data = emptyStored();
    this.refresh();
  }

  /** Takes in what other tabs have stored. Bests and solved puzzles only ever improve. */
  refresh(): void {
    this.use((storage) => {
      const text = storage.getItem(this.key as string);
      if (text === this.#text) return;
      this.#text = text;
      this.#newerFormat = false;
      if (text !== null) this.#merge(JSON.parse(text) as Stored);
    }, 'could not be read');
  }

  /** Says whether the change is stored as well as remembered. */
  change(edit: (data: Stored) => void): boolean {
    this.refresh();
    edit(this.data);
    return !!this.use((storage) => {
      if (this.#newerFormat) return false;
      const text = JSON.stringify(this.data);
      storage.setItem(this.key as string, text);
      return (this.#text = text);
    });
  }

  /** A named section, which is empty until something is put there. */
  section(name: string): Values {
    const section = this.data[name];
    return isRecord(section) ? section : {};
  }

  /**
   * Puts entries last in a section, takes out those that are undefined, and drops the oldest beyond `most`.
   * If that does not fit the storage, the section stays as it was, and so keeps nothing else out.
   */
  put(name: string, entries: Values, most = Infinity): boolean {
    let before: unknown;
    const stored = this.change((data) => {
      const kept = Object.entries(this.section(name)).filter(([key]) => !(key in entries));
      const added = Object.entries(entries).filter(([, value]) => value !== undefined);
      before = data[name];
      data[name] = Object.fromEntries([...kept, ...added].slice(-most));
    });
    if (!stored && this.key !== null) this.data[name] = before;
    return stored;
  }

  /** Says whether the result is the new best. */
  offerBest(key: string, result: RankedBest): boolean {
    this.refresh();
    const better = beats(result, this.data.bests[key]);
    if (better) this.change(({ bests }) => (bests[key] = result));
    return better;
  }

  /** Reads or writes the storage itself, for what has keys of its own. A failure gives undefined. */
  use<Value>(work: (storage: Storage) => Value, failure = 'could not be written'): Value | undefined {
    try {
      if (this.key !== null) return work(this.#storage());
    } catch (error) {
      this.fail(`${failure} (${(error as Error).message})`);
    }
  }

  /** Reports the first failure only: the page cannot mend storage, and the game works without it. */
  fail(cause: string): void {
    if (this.#reported) return;
    this.#reported = true;
    this.#report(new GameError('storage-failed', `The data stored as ${this.key} ${cause}`));
  }

  /** Keeps every sound part of a spoilt entry. */
  #merge(stored: Stored): void {
    if (stored.format > FORMAT) {
      this.#newerFormat = true;
      return this.fail(`has the newer format ${stored.format}, and is left as it is`);
    }
    let sound = stored.format === FORMAT;
    const section = <Section>(given: Section): Section => {
      sound &&= isRecord(given);
      return isRecord(given) ? given : ({} as Section);
    };
    const { bests, solved } = this.data;
    for (const [key, best] of Object.entries(section(stored.bests))) {
      if (![best?.score, best?.durationMs, best?.rank].every(Number.isFinite)) sound = false;
      else if (beats(best, bests[key])) bests[key] = best;
    }
    for (const [key, stars] of Object.entries(section(stored.solved))) {
      if (![1, 2, 3].includes(stars)) sound = false;
      else solved[key] = Math.max(stars, solved[key] ?? 0);
    }
    const [games, drafts] = [section(stored.games), section(stored.drafts)];
    this.data = {
      ...section(stored),
      format: FORMAT,
      bests,
      solved,
      games,
      drafts,
      muted: stored.muted === true,
    };
    if (!sound) this.fail('is spoilt in part');
  }
}
