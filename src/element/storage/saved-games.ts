import { isRecord } from '../../core/options.js';
import { formatRecording, readRecording } from '../../core/read-recording.js';
import type { RecordedInput, Recording } from '../../core/recording.js';
import { randomSeed, today } from '../settings/seeds.js';
import { listOldGames } from './old-saved-games.js';
import type { SavedGame, SaveDetails } from './saved-game.js';
import type { Store } from './store.js';

const PREFIX = 'arcade-game:';

/** The value of a game's storage key. docs/formats.md describes it. */
interface Entry extends SaveDetails {
  savedAt: number;
  line: string;
}

/** What was played after the line was written: the number of inputs before it, the game time, and the new inputs. */
type JournalPage = [from: number, durationMs: number, ...inputs: RecordedInput[]];

function isEntry(value: unknown): value is Entry {
  return isRecord(value) && Array.isArray(value.keys) && typeof value.line === 'string';
}

/**
 * One game under a storage key of its own. During play, short journal pages are added under further keys, because
 * writing the whole line again would take longer and longer.
 */
class StoredGame implements SavedGame {
  readonly id: string;
  readonly details: SaveDetails;
  readonly savedAt: number;

  #store: Store;
  #key: string;
  #text: string;
  #line: string;
  #pages = 0;

  constructor(store: Store, key: string, id: string, text: string, entry: Entry) {
    this.id = id;
    this.details = entry;
    this.savedAt = entry.savedAt;
    this.#store = store;
    this.#key = key;
    this.#text = text;
    this.#line = entry.line;
  }

  get unchanged(): boolean {
    return !!this.#store.read(
      (storage) =>
        storage.getItem(this.#key) === this.#text && storage.getItem(this.#pageKey(this.#pages)) === null,
    );
  }

  read(): Recording {
    const recording = readRecording(this.#line);
    this.#pages = 0;
    this.#store.read((storage) => {
      for (let text; (text = storage.getItem(this.#pageKey(this.#pages))); this.#pages++) {
        const [from, durationMs, ...inputs] = JSON.parse(text) as JournalPage;
        // A page that does not follow on belongs to an earlier save.
        if (from !== recording.inputs.length || durationMs < recording.durationMs) continue;
        recording.inputs = recording.inputs.concat(inputs);
        recording.durationMs = durationMs;
      }
    });
    return recording;
  }

  append(from: number, durationMs: number, inputs: RecordedInput[]): boolean {
    const page: JournalPage = [from, durationMs, ...inputs];
    const written = this.#store.write(this.#pageKey(this.#pages), JSON.stringify(page));
    if (written) this.#pages++;
    return written;
  }

  remove(): void {
    this.#store.read((storage) => storage.removeItem(this.#key));
    this.removeJournal();
  }

  removeJournal(): void {
    this.#store.read((storage) => {
      for (let page = 0; storage.getItem(this.#pageKey(page)) !== null; page++)
        storage.removeItem(this.#pageKey(page));
    });
  }

  #pageKey(page: number): string {
    return `${this.#key} ${page}`;
  }
}

/** The games in progress under one tag and `storage-key`, from all tabs. Each has an id. */
export class SavedGames {
  #store: Store;

  constructor(store: Store) {
    this.#store = store;
    store.makeRoom = (): boolean => this.#dropPastDailyGame();
  }

  /** The oldest comes first. */
  list(): SavedGame[] {
    const prefix = this.#prefix;
    const keys = this.#store.read((storage) => Object.keys(storage)) ?? [];
    const ids = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    const games = ids.filter((id) => !id.includes(' ')).flatMap((id) => this.#get(id) ?? []);
    return [...listOldGames(this.#store), ...games.sort((one, other) => one.savedAt - other.savedAt)];
  }

  /**
   * Saves a game in place of `replaced`, and under the same id. If another tab has played that game on, it is left
   * alone, and this one gets a new id. Returns undefined if the storage is full; the earlier save then stays.
   */
  save(recording: Recording, details: SaveDetails, replaced?: SavedGame): SavedGame | undefined {
    const store = this.#store;
    // If the main entry goes, that shows that the site's data was cleared.
    if (!store.exists) store.change(() => {});
    const own = replaced?.unchanged ? replaced : undefined;
    const id = own instanceof StoredGame ? own.id : randomSeed();
    const entry: Entry = { ...details, savedAt: Date.now(), line: formatRecording(recording) };
    const text = JSON.stringify(entry);
    if (!store.write(this.#prefix + id, text)) return;
    if (own instanceof StoredGame) own.removeJournal();
    else own?.remove();
    return new StoredGame(store, this.#prefix + id, id, text, entry);
  }

  get #prefix(): string {
    return `${PREFIX}${JSON.stringify(this.#store.key)}`;
  }

  #get(id: string): StoredGame | undefined {
    const key = this.#prefix + id;
    return this.#store.read((storage) => {
      const text = storage.getItem(key) ?? 'null';
      const entry: unknown = JSON.parse(text);
      return isEntry(entry) ? new StoredGame(this.#store, key, id, text, entry) : undefined;
    });
  }

  /** The daily game of a past day is the only kind that nobody comes back to, so only such a game makes room. */
  #dropPastDailyGame(): boolean {
    const isPast = (key: string): boolean =>
      (/[?&]seed=(\d{4}-\d\d-\d\d)(&|$)/.exec(key)?.[1] ?? today()) < today();
    const oldest = this.list().find((game) => game.details.keys.every(isPast));
    oldest?.remove();
    return !!oldest && !oldest.unchanged;
  }
}
