import type { OptionTable } from '../../core/options.js';
import type { Recording } from '../../core/recording.js';
import { attempt } from '../attempt.js';
import type { Session } from '../controllers/session.js';
import type { AnyMatch } from '../match-types.js';
import { fixedSeed } from '../settings/seeds.js';
import type { Settings } from '../settings/settings.js';
import { saveKey } from './keys.js';
import type { SavedGame } from './saved-game.js';
import { SavedGames } from './saved-games.js';
import type { Store } from './store.js';
import type { TabStore } from './tab-store.js';

interface Dependencies {
  settings: Settings;
  session: Session;
  store: Store;
  tab: TabStore;
}

/** How one match is saved. */
interface SaveState {
  /** The settings that it comes back under. */
  keys: string[];
  saved?: SavedGame;
  /** How much of the match `saved` holds. */
  inputCount: number;
  timeMs: number;
  /** It has been played in this element, and not only shown. */
  played: boolean;
}

/** A crash loses no more of a game than this, and a frame. */
const JOURNAL_EVERY_MS = 4000;

/** Keeps the player's game in progress for the next visit. */
export class Autosave {
  readonly games: SavedGames;

  #table: OptionTable;
  #settings: Settings;
  #session: Session;
  #store: Store;
  #tab: TabStore;
  /** By match, since a game that leaves the board may come back. */
  #states = new WeakMap<AnyMatch, SaveState>();
  /** The seed that the page fixed for the match on the board, with `daily` turned into its date. */
  #seed = '';
  #savedUnderOldKey = false;

  constructor(table: OptionTable, { settings, session, store, tab }: Dependencies) {
    this.games = new SavedGames(store);
    this.#table = table;
    this.#settings = settings;
    this.#session = session;
    this.#store = store;
    this.#tab = tab;
    session.on('open', () => {
      this.#seed = fixedSeed(settings.values.seed);
      if (session.origin === 'restored') this.save();
    });
    session.on(['start', 'resume', 'pause'], () => this.save());
    session.on('over', () => this.discard());
    // The game on the board is not written back, unless the player goes on with it.
    store.on('cleared', () => session.hasMatch && (this.#state.played = false));
  }

  /** `storage-key` has changed to one that has a saved game, and the game on the board is safe under the old one. */
  get otherGameWaits(): boolean {
    return this.#savedUnderOldKey && !!this.#find();
  }

  get #state(): SaveState {
    const { match } = this.#session;
    const state = this.#states.get(match) ?? {
      keys: [this.#keyFor(this.#seed)],
      inputCount: 0,
      timeMs: 0,
      played: false,
    };
    this.#states.set(match, state);
    return state;
  }

  /** If the storage is full, the last save that fitted stays. */
  save(): void {
    const { match, driver, hasOtherOptions, unfinished } = this.#session;
    const recording = unfinished && !driver.remote && this.#store.key !== null && match.recording;
    if (!recording) return;
    this.#store.refresh();
    const state = this.#state;
    const { seat } = this.#tab;
    const details = {
      keys: state.keys,
      seat: seat.shared() ? seat.name : undefined,
      rival: driver.race?.line,
      hasOtherOptions: hasOtherOptions || undefined,
    };
    const saved = this.games.save(recording, details, state.saved ?? this.#copyOf(recording));
    state.played = true;
    state.timeMs = match.timeMs;
    if (!saved) return;
    state.saved = saved;
    state.inputCount = recording.inputs.length;
    this.#rememberInTab(state.keys, saved.id);
  }

  /** Adds to the journal when that is due. Returns how long it may wait. */
  frame(): number {
    const { match, inPlay, driver } = this.#session;
    if (this.#store.key === null || !inPlay || driver.remote) return Infinity;
    const state = this.#state;
    const inputCount = match.inputCount ?? 0;
    const behind = inputCount > state.inputCount || (match.timeMs > state.timeMs && match.waitMs < Infinity);
    if (!behind) return Infinity;
    const waitMs = state.timeMs + JOURNAL_EVERY_MS - match.timeMs;
    if (waitMs > 0) return waitMs;
    state.timeMs = match.timeMs;
    if (!state.saved?.append || !state.saved.unchanged) this.save();
    else if (state.saved.append(state.inputCount, match.timeMs, match.inputsFrom(state.inputCount))) {
      state.inputCount = inputCount;
    }
    return JOURNAL_EVERY_MS;
  }

  /** A live setting or the `storage-key` has changed. The game now comes back under the new settings too. */
  refile(): void {
    const state = this.#state;
    const key = this.#keyFor(this.#seed);
    const moved = !state.saved || !state.keys.includes(key);
    state.keys = this.#session.status === 'ready' ? [key] : [...new Set([state.keys[0], key])];
    if (moved || this.#session.status === 'paused') this.save();
  }

  /** The game on the board has ended, or the player gave it up. */
  discard(): void {
    if (!this.#session.driver.interactive) return;
    const state = this.#state;
    if (!state.saved) return;
    if (state.saved.unchanged) state.saved.remove();
    state.saved = undefined;
    this.#rememberInTab(state.keys, null);
  }

  /** The game on the board is about to be replaced, and stays saved. */
  release(): void {
    // After a change of `storage-key`, it has been saved under the old one.
    if (this.#session.hasMatch && this.#session.inPlay && this.#state.played) this.save();
  }

  /** The `storage-key` is about to change. */
  leaveStore(): void {
    this.release();
    this.#savedUnderOldKey = this.#session.hasMatch && !!this.#state.saved;
    this.#states = new WeakMap();
  }

  /** The page is closing. If another tab has taken over a game that was played here, this tab keeps a copy. */
  leavePage(): void {
    this.#store.refresh();
    const { played, saved } = this.#state;
    if (played && (this.#session.inPlay || !saved?.unchanged)) this.save();
  }

  /** The game that is saved under the present settings, if there is one. */
  load(
    restore: (recording: Recording) => AnyMatch,
  ): { match: AnyMatch; rival: unknown; hasOtherOptions: boolean } | undefined {
    const saved = this.#find();
    if (!saved) return;
    const { keys, rival, hasOtherOptions = false } = saved.details;
    return attempt(
      () => {
        const recording = saved.read();
        const match = restore(recording);
        this.#states.set(match, {
          keys,
          saved,
          inputCount: recording.inputs.length,
          timeMs: match.timeMs,
          played: false,
        });
        this.#rememberInTab(keys, saved.id);
        // Version 0.2.0 stored the raced run in the main entry.
        return {
          match,
          hasOtherOptions,
          rival:
            rival ??
            (saved.append ? null : this.#store.section('rivals')[saveKey(this.#table, match.options)]),
        };
      },
      (error) => this.#store.fail(`holds a game that cannot go on. ${error.message}`),
    );
  }

  /** After a reload, this is the game that the element had. In a new tab, it is the newest that fits. */
  #find(): SavedGame | undefined {
    this.#store.refresh();
    const key = this.#keyFor(fixedSeed(this.#settings.values.seed));
    const id = this.#tab.section('games')[key];
    if (id === null) return;
    const games = this.games.list().filter(({ details }) => details.keys.includes(key));
    return (
      games.find((game) => game.id === id) ??
      games.findLast(({ details }) => details.seat === this.#tab.seat.name) ??
      games.findLast(({ details }) => details.seat === undefined)
    );
  }

  /** A page that restores the same recording on every visit would otherwise add a saved game each time. */
  #copyOf(recording: Recording): SavedGame | undefined {
    const saved = this.#session.origin === 'restored' ? this.#find() : undefined;
    return saved && JSON.stringify(attempt(() => saved.read())) === JSON.stringify(recording)
      ? saved
      : undefined;
  }

  /** @param id - Null says that the game has ended, so that a reload does not open another tab's. */
  #rememberInTab(keys: string[], id: string | null): void {
    this.#tab.put('games', Object.fromEntries(keys.map((key) => [key, id])));
  }

  #keyFor(seed: string): string {
    return saveKey(this.#table, { ...this.#settings.values, seed });
  }
}
