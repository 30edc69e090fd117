import { isRecord, type OptionTable } from '../../core/options.js';
import type { Session } from '../controllers/session.js';
import type { AnyMatch } from '../match-types.js';
import { DAY_MS, isDaily, today } from '../settings/seeds.js';
import type { Settings } from '../settings/settings.js';
import { statisticsKey } from './keys.js';
import type { Ranking } from './records.js';
import { beats, type RankedBest, type Store } from './store.js';

/** What a player has done under one set of options. Only finished games count. */
export interface Stats {
  played: number;
  won: number;
  /** With `seed="daily"`: the days in a row, up to today or yesterday. A game that can be won counts only if it was. */
  streak: number;
  longestStreak: number;
}

/** A finished game: its score, its time, and whether it was won. */
export type RecentResult = [score: number, durationMs: number, won: boolean];

/** One entry of the section `stats`. docs/formats.md describes it. */
interface Entry extends Stats {
  /** The last day of the streak. */
  lastDay: string;
  recent: RecentResult[];
  /** The best of all days. Each day's own is among the bests. */
  best?: RankedBest;
}

interface Dependencies {
  settings: Settings;
  session: Session;
  store: Store;
  rank: Ranking;
  /** Whether the match on the board is the game of its day. */
  isDailyGame(): boolean;
  isPuzzle(): boolean;
}

const MAX_RECENT = 12;

function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}

/** Counts the player's finished games, by the settings that they were played under. It needs `storage-key`. */
export class Statistics {
  #table: OptionTable;
  #dependencies: Dependencies;

  constructor(table: OptionTable, dependencies: Dependencies) {
    const { session, store } = (this.#dependencies = dependencies);
    this.#table = table;
    session.on('over', () => {
      if (session.driver.interactive && !session.hasOtherOptions && store.key !== null)
        this.#count(session.match);
    });
  }

  get counts(): Stats | null {
    if (this.#dependencies.store.key === null) return null;
    const { played, won, streak, longestStreak, lastDay } = this.#entry;
    return { played, won, streak: daysBetween(lastDay, today()) <= 1 ? streak : 0, longestStreak };
  }

  /** The oldest comes first. */
  get recent(): RecentResult[] {
    return this.#entry.recent;
  }

  get bestOfAllDays(): RankedBest | undefined {
    return this.#entry.best;
  }

  get #key(): string {
    const { values } = this.#dependencies.settings;
    // Racing one's best is still a game alone.
    const options = { ...values, rival: values.rival === 'best' ? null : values.rival };
    return isDaily(values.seed)
      ? `daily${statisticsKey(this.#table, { ...options, seed: '' })}`
      : statisticsKey(this.#table, options);
  }

  get #entry(): Entry {
    const { store, settings } = this.#dependencies;
    const found = store.section('stats')[this.#key];
    // Version 0.2.0 stored one streak for each key, in the section `daily`.
    const { last, streak } = isDaily(settings.values.seed) ? store.section('daily') : { last: '', streak: 0 };
    const stored = isRecord(found) ? found : { lastDay: last, streak, longestStreak: streak };
    const count = (name: string): number => Number(stored[name]) || 0;
    return {
      played: count('played'),
      won: count('won'),
      streak: count('streak'),
      longestStreak: count('longestStreak'),
      lastDay: String(stored.lastDay ?? ''),
      recent: Array.isArray(stored.recent) ? (stored.recent.filter(Array.isArray) as RecentResult[]) : [],
      best: isRecord(stored.best) ? (stored.best as unknown as RankedBest) : undefined,
    };
  }

  #count(match: AnyMatch): void {
    const { store, rank: rankOf, isDailyGame, isPuzzle } = this.#dependencies;
    const { score, timeMs, result, goal, options } = match;
    const won = !!result?.won;
    store.refresh();
    const entry = this.#entry;
    entry.played++;
    entry.won += Number(won);
    entry.recent = [...entry.recent, [score, timeMs, won] as RecentResult].slice(-MAX_RECENT);
    if (isDailyGame()) {
      if (won || !(goal || isPuzzle())) this.#extendStreak(entry, options.seed as string);
      const rank = result?.assisted || match.retuned || isPuzzle() ? null : rankOf(match);
      if (rank !== null && beats({ score, durationMs: timeMs, rank }, entry.best))
        entry.best = { score, durationMs: timeMs, rank };
    }
    store.put('stats', { [this.#key]: entry });
  }

  #extendStreak(entry: Entry, day: string): void {
    const gap = daysBetween(entry.lastDay, day);
    if (gap <= 0) return;
    entry.streak = gap === 1 ? entry.streak + 1 : 1;
    entry.longestStreak = Math.max(entry.longestStreak, entry.streak);
    entry.lastDay = day;
  }
}
