import type { OptionTable } from '../../core/options.js';
import { formatRecording } from '../../core/read-recording.js';
import type { Session } from '../controllers/session.js';
import type { AnyMatch } from '../match-types.js';
import type { Settings } from '../settings/settings.js';
import { bestKey } from './keys.js';
import { beats, type Best, type Store } from './store.js';

interface Dependencies {
  settings: Settings;
  session: Session;
  store: Store;
}

/** Orders finished games, the higher the better. Null keeps a game out of the bests. */
export type Ranking = (match: AnyMatch) => number | null;

/** How a finished game compared with the best at the time. */
export interface Standing {
  newBest: boolean;
  bestBefore: Best | null;
}

/** The recordings of so many bests are kept for `rival="best"`. The bests themselves have no limit. */
const MAX_RUNS = 20;

/** All who reach a goal rank alike, so that their time decides. Without a goal, the score does. */
export function usualRank({ goal, result, score }: AnyMatch): number | null {
  if (!goal) return score;
  return result?.won && goal.reached >= goal.count ? 0 : null;
}

/** The player's best results, by the options that they were played with. */
export class Records {
  #table: OptionTable;
  #settings: Settings;
  #session: Session;
  #store: Store;
  #rank: Ranking;
  #standings = new WeakMap<AnyMatch, Standing>();
  /** The key is needed in every render, and hashing a big board is slow. */
  #lastKey?: { options: object; seeded: boolean; key: string };

  constructor(table: OptionTable, rank: Ranking, { settings, session, store }: Dependencies) {
    this.#table = table;
    this.#rank = rank;
    this.#settings = settings;
    this.#session = session;
    this.#store = store;
    session.on(
      'over',
      () => session.driver.interactive && !session.driver.remote && this.#record(session.match),
    );
  }

  /** The best result under the options of the match on the board. */
  get best(): Best | null {
    const best = this.#store.data.bests[this.keyOf(this.#session.match)];
    return best ? { score: best.score, durationMs: best.durationMs } : null;
  }

  /** How the match on the board did, if it has ended here. */
  get standing(): Standing | undefined {
    return this.#standings.get(this.#session.match);
  }

  /** The line of the best game under this match's options, if it was kept. */
  bestRun(match: AnyMatch): unknown {
    return this.#store.section('runs')[this.keyOf(match)];
  }

  ranksWith(one: AnyMatch, other: AnyMatch): boolean {
    return this.keyOf(one) === this.keyOf(other);
  }

  /** All games with random seeds share a key. */
  keyOf({ options }: AnyMatch): string {
    const seeded = !!this.#settings.values.seed;
    if (this.#lastKey?.options !== options || this.#lastKey.seeded !== seeded) {
      this.#lastKey = {
        options,
        seeded,
        key: bestKey(this.#table, seeded ? options : { ...options, seed: '' }),
      };
    }
    return this.#lastKey.key;
  }

  #record(match: AnyMatch): void {
    const store = this.#store;
    store.refresh();
    const key = this.keyOf(match);
    const rank = match.retuned || match.result?.assisted ? null : this.#rank(match);
    const result = rank === null ? null : { score: match.score, durationMs: match.timeMs, rank };
    const newBest = !!result && beats(result, store.data.bests[key]);
    this.#standings.set(match, { newBest, bestBefore: this.best });
    if (!result || !newBest) return;
    store.change(({ bests }) => (bests[key] = result));
    const run = this.#table.rival && match.players === 1 && match.recording;
    if (!run) return;
    const others = Object.keys(store.section('runs')).filter((other) => other !== key);
    const dropped = others.slice(0, 1 - MAX_RUNS).map((other) => [other, undefined]);
    store.put('runs', { ...Object.fromEntries(dropped), [key]: formatRecording(run) });
  }
}
