import type { Match } from '../../engines/match.js';
import type { OptionTable, Values } from '../../engines/options.js';
import { attempt } from '../attempt.js';
import type { Session, SessionEvent } from '../session/session.js';
import { fixedSeed } from '../settings/seeds.js';
import type { Settings } from '../settings/settings.js';
import { bestKey, saveKey } from './keys.js';
import type { Best, Saves } from './saves.js';

export interface Ranking {
  /** Orders finished games, the higher the better; by default the score does. Null keeps one out of the bests. */
  rank?(): number | null;
}

interface Needs {
  table: OptionTable;
  settings: Settings;
  session: Session;
  saves: Saves;
  view: Ranking;
}

/** Files the player's games: the one in progress for the next visit, and a finished one among the bests. */
export class Keeper {
  /** Whether the game that has just ended is the best so far. */
  newBest = false;

  #needs: Needs;
  /** The seed that the page fixed for the game on the board, with `daily` resolved. */
  #seed = '';
  /** The settings that the game on the board belongs to. */
  #key = '';
  #saved = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get best(): Best | null {
    const best = this.#needs.saves.data.bests[this.#bestKey(this.#needs.session.match)];
    return best ? { score: best.score, durationMs: best.durationMs } : null;
  }

  ranksWith(one: Match<Values>, other: Match<Values>): boolean {
    return this.#bestKey(one) === this.#bestKey(other);
  }

  hear(event: SessionEvent): void {
    const { settings, session } = this.#needs;
    if (event === 'open') {
      this.#seed = fixedSeed(settings.values.seed);
      this.#key = this.#keyFor(this.#seed);
      this.#saved = session.origin === 'saved';
      this.newBest = false;
    }
    if (event === 'pause' || (event === 'open' && session.origin === 'restored')) this.save();
    if (event === 'over' && session.source === 'player') this.#finish();
  }

  save(): void {
    const { session, saves } = this.#needs;
    if (!session.unfinished || session.origin === 'guest' || !saves.persistent) return;
    const { recording } = session.match;
    this.#saved = true;
    // A game too long for the storage must not keep the bests out of it.
    if (!recording || !saves.keep('games', this.#key, recording)) this.forget();
  }

  /** A live setting has changed, and the game on the board now belongs to the new settings. */
  refile(): void {
    const saved = this.#saved || this.#needs.session.status === 'paused';
    this.forget();
    this.#key = this.#keyFor(this.#seed);
    if (saved) this.save();
  }

  /** The game on the board has ended, or the player gave it up. */
  forget(): void {
    if (this.#saved) this.#needs.saves.discard('games', this.#key);
    this.#saved = false;
  }

  /** The game on the board makes way for another, and stays saved. */
  shelve(): void {
    // A paused game is saved already, and another tab may have played it further since.
    if (this.#needs.session.match?.status === 'playing') this.save();
    this.#saved = false;
  }

  /** The game that was saved under the settings of now. */
  load(restore: (recording: unknown) => Match<Values>): Match<Values> | undefined {
    const { settings, saves } = this.#needs;
    const recording = saves.recall('games', this.#keyFor(fixedSeed(settings.values.seed)));
    if (!recording) return;
    return attempt(
      () => restore(recording),
      (error) => saves.fail(`holds a game that cannot go on. ${error.message}`),
    );
  }

  #finish(): void {
    const { session, saves, view } = this.#needs;
    const { match } = session;
    const rank = view.rank ? view.rank() : match.score;
    this.forget();
    if (rank === null || match.retuned || match.result?.assisted) return;
    this.newBest = saves.offerBest(this.#bestKey(match), {
      score: match.score,
      durationMs: match.timeMs,
      rank,
    });
  }

  #keyFor(seed: string): string {
    return saveKey(this.#needs.table, { ...this.#needs.settings.values, seed });
  }

  #bestKey({ options }: Match<Values>): string {
    return bestKey(this.#needs.table, this.#needs.settings.values.seed ? options : { ...options, seed: '' });
  }
}
