import type { GameError } from '../engines/errors.js';
import type { Game } from '../engines/game.js';
import type { Match } from '../engines/match.js';
import { defaultOf, type Option, type OptionTable, type Values } from '../engines/options.js';
import { Playback, readRecording } from '../engines/playback.js';
import { hashText } from '../engines/random.js';
import { beats, Store, type Best } from './store.js';

/** Daily games and changing boards would otherwise fill the storage with games that nobody returns to. */
const MAX_SAVED = 20;

export function fingerprint(text: string): string {
  return hashText(text).toString(36);
}

/** Puts a value last in a section of the store, and drops the oldest beyond the limit. */
export function keepLatest(section: Values, key: string, value: unknown): void {
  delete section[key];
  section[key] = value;
  for (const old of Object.keys(section).slice(0, -MAX_SAVED)) delete section[old];
}

/** Plays a recording to its end and pauses there. A bad one throws a `GameError`. */
export function restoreMatch<Options, State, Action>(
  game: Game<Options, State, Action>,
  recording: unknown,
): Match<Options, State, Action> {
  const { match } = new Playback(game, readRecording(recording)).playTo();
  match.pause();
  return match;
}

/** Bests and saved games, each filed under the options that it was played with. */
export class Memory<Options, State, Action> extends Store {
  #game: Game<Options, State, Action>;
  /** Where the game on screen is saved, if it is. */
  #savedAs?: string;

  constructor(game: Game<Options, State, Action>, report: (error: GameError) => void) {
    super(report);
    this.#game = game;
  }

  /** Names the options that rank results together. */
  bestKey(options: Values): string {
    return this.#keyOf(options, (option) => !option.personal && !option.transient);
  }

  /** Names the settings under which a saved game comes back. */
  saveKey(settings: Values): string {
    return this.#keyOf(settings, (option) => !(option.personal && option.live));
  }

  best(key: string): Best | null {
    const best = this.data.bests[key];
    return best ? { score: best.score, durationMs: best.durationMs } : null;
  }

  /** Says whether the result is the new best. */
  offerBest(key: string, result: Best, rank: number): boolean {
    const ranked = { ...result, rank };
    this.refresh();
    const better = beats(ranked, this.data.bests[key]);
    if (better) this.change(({ bests }) => (bests[key] = ranked));
    return better;
  }

  save(key: string, match: Match<Options, State, Action>): void {
    const recording = this.persistent && match.recording;
    if (!recording) return this.forgetSaved();
    const stored = this.change(({ games }) => {
      if (this.#savedAs) delete games[this.#savedAs];
      keepLatest(games, (this.#savedAs = key), recording);
    });
    // A game too long for the storage must not keep the bests out of it.
    if (!stored) this.forgetSaved();
  }

  /** The game on screen has ended, or the player gave it up. */
  forgetSaved(): void {
    const key = this.#savedAs;
    this.#savedAs = undefined;
    if (key) this.change(({ games }) => delete games[key]);
  }

  /** The game on screen makes way for another, and stays saved. The next sees what others have stored since. */
  shelve(): void {
    this.#savedAs = undefined;
    this.refresh();
  }

  load(key: string): Match<Options, State, Action> | undefined {
    if (!this.data.games[key]) return;
    try {
      const match = restoreMatch(this.#game, this.data.games[key]);
      this.#savedAs = key;
      return match;
    } catch (error) {
      this.fail(`holds a game that cannot go on. ${(error as Error).message}`);
    }
  }

  /** Defaults are left out, so that an option added in a later version changes no key. */
  #keyOf(values: Values, counts: (option: Option) => boolean): string {
    const parts = Object.entries(this.#game.options as OptionTable)
      .filter(
        ([name, option]) => name in values && counts(option) && values[name] !== defaultOf(option, values),
      )
      .map(([name]) => {
        const text = String(values[name]);
        return `${name}=${/^[\w.-]{1,40}$/.test(text) ? text : `#${fingerprint(text)}`}`;
      });
    return `?${parts.sort().join('&')}`;
  }
}
