import { GameError } from '../../engines/errors.js';
import { isRecord, type Values } from '../../engines/options.js';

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

type Shelf = 'games' | 'drafts';

const FORMAT = 1;
/** Daily games and changing boards would otherwise fill the storage with games that nobody returns to. */
const MAX_SHELVED = 20;

function emptyStored(): Stored {
  return { format: FORMAT, bests: {}, solved: {}, games: {}, drafts: {}, muted: false };
}

function beats(result: RankedBest, best?: RankedBest): boolean {
  return !best || (result.rank - best.rank || best.durationMs - result.durationMs) > 0;
}

/** What an element remembers. Without a key, or when storage fails, it remembers in memory. */
export class Saves {
  data = emptyStored();

  #key: string | null = null;
  #storage: () => Pick<Storage, 'getItem' | 'setItem'>;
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

  get persistent(): boolean {
    return this.#key !== null;
  }

  open(key: string | null): void {
    if (key === this.#key) return;
    this.#key = key;
    this.#text = null;
    this.#reported = this.#newerFormat = false;
    this.data = emptyStored();
    this.refresh();
  }

  /** Takes in what other tabs have stored. Bests and solved puzzles only ever improve. */
  refresh(): void {
    if (this.#key === null) return;
    try {
      const text = this.#storage().getItem(this.#key);
      if (text === this.#text) return;
      this.#text = text;
      this.#newerFormat = false;
      if (text !== null) this.#merge(JSON.parse(text) as Stored);
    } catch (error) {
      this.fail(`could not be read (${(error as Error).message})`);
    }
  }

  /** Says whether the change is stored as well as remembered. */
  change(edit: (data: Stored) => void): boolean {
    this.refresh();
    edit(this.data);
    if (this.#key === null || this.#newerFormat) return false;
    try {
      const text = JSON.stringify(this.data);
      this.#storage().setItem(this.#key, text);
      this.#text = text;
      return true;
    } catch (error) {
      this.fail(`could not be written (${(error as Error).message})`);
      return false;
    }
  }

  /** Says whether the result is the new best. */
  offerBest(key: string, result: RankedBest): boolean {
    this.refresh();
    const better = beats(result, this.data.bests[key]);
    if (better) this.change(({ bests }) => (bests[key] = result));
    return better;
  }

  /** What was last kept under this key, if anything. */
  recall(shelf: Shelf, key: string): unknown {
    this.refresh();
    return this.persistent ? this.data[shelf][key] : undefined;
  }

  /** Puts a value last on its shelf, and drops the oldest beyond the limit. Says whether it is stored. */
  keep(shelf: Shelf, key: string, value: unknown): boolean {
    return this.change(({ [shelf]: kept }) => {
      delete kept[key];
      kept[key] = value;
      for (const old of Object.keys(kept).slice(0, -MAX_SHELVED)) delete kept[old];
    });
  }

  discard(shelf: Shelf, key: string): void {
    this.change((data) => delete data[shelf][key]);
  }

  /** Reports the first failure only: the page cannot mend storage, and the game works without it. */
  fail(cause: string): void {
    if (this.#reported) return;
    this.#reported = true;
    this.#report(new GameError('storage-failed', `The data stored as ${this.#key} ${cause}`));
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
