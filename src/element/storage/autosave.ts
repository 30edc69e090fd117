import type { Match } from '../../core/match.js';
import type { OptionTable, Values } from '../../core/options.js';
import { formatRecording } from '../../core/playback.js';
import type { Recording } from '../../core/recording.js';
import { attempt } from '../attempt.js';
import type { Session } from '../controllers/session.js';
import { fixedSeed } from '../settings/seeds.js';
import type { Settings } from '../settings/settings.js';
import { Journal } from './journal.js';
import { bestKey, saveKey } from './keys.js';
import type { Best, Saves } from './store.js';
import { Shelf } from './save-slots.js';

export interface Ranking {
  /** Orders finished games, the higher the better. Null keeps one out of the bests, and undefined leaves it to the usual order. */
  rank?(): number | null | undefined;
}

interface Needs {
  table: OptionTable;
  settings: Settings;
  session: Session;
  saves: Saves;
  view: Ranking;
}

/** A crash loses no more of a game than this, and a frame. */
const JOURNAL_EVERY_MS = 4000;
/** So many best runs, and rivals of saved races, are kept. */
const MAX_RUNS = 20;

/** Whether a stored game is this one, played further. */
function continues(stored: unknown, { options, inputs }: Recording): boolean {
  const [theirs, ours] = [stored as Recording | null, { options, inputs }].map((it) =>
    JSON.stringify([it?.options, it?.inputs]),
  );
  return theirs.startsWith(ours.slice(0, -2));
}

/** Files the player's games: the one in progress for the next visit, and a finished one among the bests. */
export class Keeper {
  /** Whether the game that has just ended is the best so far. */
  newBest = false;
  /** The best as it was before that game. */
  bestBefore: Best | null = null;
  /** The seed that the page fixed for the game on the board, with `daily` resolved. */
  seed = '';

  #needs: Needs;
  #shelf: Shelf;
  /** Where the games that made way are saved, in case they come back to the board. */
  #shelved = new WeakMap<Match, Shelf>();
  #journal: Journal;
  /** The settings that the game on the board belongs to. */
  #key = '';
  /** The game was loaded, and nobody has touched it here. */
  #untouched = false;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#shelf = new Shelf(needs.saves, 'games');
    this.#journal = new Journal(needs.saves);
  }

  get best(): Best | null {
    const best = this.#needs.saves.data.bests[this.#bestKey(this.#needs.session.match)];
    return best ? { score: best.score, durationMs: best.durationMs } : null;
  }

  /** The line of the best game that ranks with this match, if it was kept. */
  bestRun(match: Match<Values>): unknown {
    return this.#needs.saves.section('runs')[this.#bestKey(match)];
  }

  /** The line of the run that a saved game was racing, if it was a race. */
  savedRival(match: Match<Values>): unknown {
    return this.#needs.saves.section('rivals')[saveKey(this.#needs.table, match.options)];
  }

  ranksWith(one: Match<Values>, other: Match<Values>): boolean {
    return this.#bestKey(one) === this.#bestKey(other);
  }

  hear(event: string): void {
    const { settings, session, saves } = this.#needs;
    if (event === 'open') {
      this.seed = fixedSeed(settings.values.seed);
      this.#key = this.#keyFor(this.seed);
      this.#untouched = session.origin === 'saved';
      this.newBest = false;
      if (!this.#untouched) this.#shelf = this.#shelved.get(session.match) ?? new Shelf(saves, 'games');
      if (session.origin === 'restored') this.save();
    } else if (event === 'start' || event === 'resume' || event === 'pause') this.save();
    else if (event === 'over' && session.source === 'player') this.#finish();
    else if (event === 'leave' && session.unfinished && saves.key !== null) this.#leave();
  }

  /** Writes the journal when it is due, and says how long that may wait. */
  frame(): number {
    const { session, saves } = this.#needs;
    const { match } = session;
    if (saves.key === null || !session.steered || session.origin === 'guest' || !this.#journal.lags(match))
      return Infinity;
    const waitMs = this.#journal.timeMs + JOURNAL_EVERY_MS - match.timeMs;
    if (waitMs > 0) return waitMs;
    const { slot } = this.#shelf;
    if (slot) this.#journal.write(slot, match);
    else this.save();
    return JOURNAL_EVERY_MS;
  }

  /** Where the storage is full, the last save that fitted stays. */
  save(): void {
    const { table, session, saves } = this.#needs;
    const { match, race } = session;
    const recording =
      session.unfinished && session.origin !== 'guest' && saves.key !== null && match.recording;
    if (!recording) return;
    this.#untouched = false;
    if (this.#shelf.keep(this.#key, recording)) this.#journal.begin(match);
    else this.#journal.timeMs = match.timeMs;
    if (race?.line !== this.savedRival(match))
      saves.put('rivals', { [saveKey(table, match.options)]: race?.line }, MAX_RUNS);
  }

  /** A live setting has changed, and the game on the board now belongs to the new settings. */
  refile(): void {
    const key = this.#keyFor(this.seed);
    const moved = key !== this.#key || !this.#shelf.slot;
    this.#key = key;
    if (moved || this.#needs.session.status === 'paused') this.save();
  }

  /** The game on the board has ended, or the player gave it up. */
  forget(): void {
    const { match } = this.#needs.session;
    const saved = this.#shelf.slot;
    this.#shelf.discard();
    if (saved) this.#journal.begin(match);
  }

  /** The game on the board makes way for another, and stays saved. */
  shelve(): void {
    const { session, saves } = this.#needs;
    if (session.match?.status === 'playing') this.save();
    if (this.#shelf.slot) this.#shelved.set(session.match, this.#shelf);
    this.#shelf = new Shelf(saves, 'games');
  }

  /** The game that was saved under the settings of now. */
  load(restore: (recording: unknown) => Match<Values>): Match<Values> | undefined {
    const { settings, saves } = this.#needs;
    const saved = this.#shelf.recall(this.#keyFor(fixedSeed(settings.values.seed)));
    if (!saved) return;
    return attempt(
      () => restore(this.#journal.complete(this.#shelf.slot as string, saved as Recording)),
      (error) => saves.fail(`holds a game that cannot go on. ${error.message}`),
    );
  }

  /** A tab that has only shown a game gives way to one that has played it further. */
  #leave(): void {
    const { session, saves } = this.#needs;
    const { recording } = session.match;
    saves.refresh();
    const overtaken = (): boolean =>
      Object.values(saves.data.games).some((it) => continues(it, recording as Recording));
    if (recording && !(this.#untouched && !this.#shelf.slot && overtaken())) this.#shelf.leave(recording);
  }

  #finish(): void {
    const { table, session, saves, view } = this.#needs;
    const { match, engine } = session;
    const { score, timeMs, result, options } = match;
    const own = view.rank?.();
    // All who reach a goal rank alike, so that their time decides.
    const rank = own !== undefined ? own : engine.goal ? (result?.won ? 0 : null) : score;
    const key = this.#bestKey(match);
    this.forget();
    this.bestBefore = this.best;
    if (rank === null || match.retuned || result?.assisted) return;
    this.newBest = saves.offerBest(key, { score, durationMs: timeMs, rank });
    const run = this.newBest && table.rival && !options.rival && match.recording;
    if (run) saves.put('runs', { [key]: formatRecording(run) }, MAX_RUNS);
  }

  #keyFor(seed: string): string {
    return saveKey(this.#needs.table, { ...this.#needs.settings.values, seed });
  }

  #bestKey({ options }: Match<Values>): string {
    return bestKey(this.#needs.table, this.#needs.settings.values.seed ? options : { ...options, seed: '' });
  }
}
