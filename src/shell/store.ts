import { GameError } from '../engines/errors.js';
import { isRecord, type Values } from '../engines/options.js';

/** The best unassisted result under one set of options. */
export interface Best {
  score: number;
  durationMs: number;
}

/** A higher rank is better, and between equal ranks the shorter game. */
export type RankedBest = Best & { rank: number };

/** One `localStorage` entry. docs/formats.md describes it. */
export interface Stored {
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

export function beats(result: RankedBest, best?: RankedBest): boolean {
  return !best || (result.rank - best.rank || best.durationMs - result.durationMs) > 0;
}

/** What an element remembers. Without a key, or when storage fails, it remembers in memory. */
export class Store {
  data = emptyStored();

  #key: string | null = null;
  #report: (error: GameError) => void;
  #reported = false;
  /** The entry as last read or written, so that an unchanged one is not parsed or merged again. */
  #text: string | null = null;
  #newerFormat = false;

  constructor(report: (error: GameError) => void) {
    this.#report = report;
  }

  get persistent(): boolean {
    return this.#key !== null;
  }

  /** Says whether the key is another than before. */
  open(key: string | null): boolean {
    if (key === this.#key) return false;
    this.#key = key;
    this.#text = null;
    this.#reported = this.#newerFormat = false;
    this.data = emptyStored();
    this.refresh();
    return true;
  }

  /** Takes in what other tabs have stored. Bests and solved puzzles only ever improve. */
  refresh(): void {
    if (this.#key === null) return;
    try {
      const text = localStorage.getItem(this.#key);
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
      localStorage.setItem(this.#key, text);
      this.#text = text;
      return true;
    } catch (error) {
      this.fail(`could not be written (${(error as Error).message})`);
      return false;
    }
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
    const { data } = this;
    for (const [key, best] of Object.entries(section(stored.bests))) {
      if (![best?.score, best?.durationMs, best?.rank].every(Number.isFinite)) sound = false;
      else if (beats(best, data.bests[key])) data.bests[key] = best;
    }
    for (const [key, stars] of Object.entries(section(stored.solved))) {
      if (![1, 2, 3].includes(stars)) sound = false;
      else data.solved[key] = Math.max(stars, data.solved[key] ?? 0);
    }
    data.games = section(stored.games);
    data.drafts = section(stored.drafts);
    data.muted = stored.muted === true;
    if (!sound) this.fail('is spoilt in part');
  }
}
