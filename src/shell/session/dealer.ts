import type { GameError } from '../../engines/errors.js';
import type { Game } from '../../engines/game.js';
import type { Match } from '../../engines/match.js';
import { pickOptions, type Values } from '../../engines/options.js';
import { readRecording } from '../../engines/playback.js';
import { copyJson } from '../../engines/recording.js';
import type { Source } from '../events.js';
import type { Keeper } from '../saves/keeper.js';
import { fixedSeed, randomSeed } from '../settings/seeds.js';
import type { Settings } from '../settings/settings.js';
import { dealNearest, restoreMatch } from './deal.js';
import type { Origin, Session } from './session.js';

/** Where a game's matches come from, if the settings alone do not say. */
export interface Deck {
  /** Hears of changed settings first, and returns those that it has not dealt with. */
  follow?(changed: string[], problems: GameError[]): string[];
  /** The options of the next match, given those of the settings. What it corrects goes into `problems`. */
  draw?(options: Values, problems: GameError[]): Values;
  /** Whether a saved game with these options may take the place of the match that was drawn. */
  accepts?(options: Values): boolean;
  /** Autoplay has finished a game, and is about to be dealt another. */
  encore?(): void;
  /** The match that was drawn is only to be looked at. */
  readonly standIn?: boolean;
  /** Neither autoplay nor a saved game may take the board. */
  readonly reserved?: boolean;
}

interface Needs {
  game: Game<Values>;
  settings: Settings;
  session: Session;
  keeper: Keeper;
  view: { deck?: Deck };
}

/** Decides which match is on the board: a fresh one, a saved one, or one from a recording. */
export class Dealer {
  /** Why the page's `board` is not the one in play. */
  boardProblem: GameError | null = null;

  #needs: Needs;
  #goodBoard: unknown = null;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get autoplays(): boolean {
    return !!this.#needs.settings.values.autoplay && !this.#deck.reserved;
  }

  get #deck(): Deck {
    return this.#needs.view.deck ?? {};
  }

  knows(action: unknown): boolean {
    return this.#needs.game.readAction(action) !== null;
  }

  /** A setting that shapes the game deals a fresh one, and a live one reaches the game in progress. */
  follow(given: string[], problems: GameError[]): void {
    const { game, settings, session, keeper } = this.#needs;
    const changed = this.#deck.follow?.(given, problems) ?? given;
    const shaping = changed.filter((name) => this.#shapesGame(name));
    if (shaping.length) {
      const fresh = this.#draw(this.autoplays, problems);
      // A bad board is no reason to end the game in progress.
      if (!this.boardProblem || String(shaping) !== 'board') return this.#openOrResume(fresh);
    }
    const tuned = changed.filter((name) => settings.table[name].live && name in game.options);
    if (tuned.length && session.origin !== 'guest') {
      const changes = Object.fromEntries(tuned.map((name) => [name, settings.values[name]]));
      session.act((match) => match.set(changes as never));
    }
    if (tuned.length || changed.includes('storageKey')) keeper.refile();
  }

  /** Gives up the game on the board for a fresh one. */
  deal(source: Source = 'player'): void {
    this.#needs.keeper.forget();
    this.#open(this.#draw(source === 'autoplay'), source);
  }

  /** A player wants the board, and gets a fresh game if autoplay has it. */
  takeOver(): void {
    if (this.#needs.session.source === 'autoplay') this.deal();
  }

  /** Autoplay begins another game. */
  encore(): void {
    if (this.#needs.session.source === 'autoplay') this.#deck.encore?.();
    this.deal('autoplay');
  }

  /** A bad recording throws, before it replaces anything. */
  restore(recording: unknown): void {
    const { game, session, keeper } = this.#needs;
    const match = restoreMatch(game, recording);
    const own = keeper.ranksWith(match, this.#draw(false));
    keeper.shelve();
    session.open(match, 'player', own ? 'restored' : 'guest');
  }

  replay(recording: unknown): void {
    const { game, session, keeper } = this.#needs;
    restoreMatch(game, recording);
    keeper.shelve();
    session.openReplay(game, copyJson(readRecording(recording)), () =>
      this.#openOrResume(this.#draw(this.autoplays)),
    );
  }

  #shapesGame(name: string): boolean {
    const { settings, session } = this.#needs;
    if (name === 'storageKey') return session.match?.status === 'ready';
    // Turning autoplay off is no reason to end the game of a player who has taken over.
    if (name === 'autoplay' && session.match)
      return session.source === 'autoplay' || !!settings.values.autoplay;
    return !settings.table[name].live;
  }

  #draw(autoplay: boolean, problems: GameError[] = []): Match<Values> {
    const { game, settings } = this.#needs;
    const given = Object.entries(settings.values).filter(([name]) => name in game.options);
    const plain = { ...Object.fromEntries(given), seed: fixedSeed(settings.values.seed) || randomSeed() };
    const options = this.#deck.draw?.(plain, problems) ?? plain;
    const { match, problem } = dealNearest(game, { ...options, autoplay }, this.#goodBoard);
    this.boardProblem = problem?.code === 'bad-board' ? problem : null;
    if (problem) problems.push(problem);
    else this.#goodBoard = match.options.board;
    return match;
  }

  #openOrResume(fresh: Match<Values>): void {
    const { game, keeper } = this.#needs;
    keeper.shelve();
    const saved = !this.#deck.reserved && keeper.load((recording) => restoreMatch(game, recording));
    if (!saved || this.#deck.accepts?.(saved.options) === false)
      return this.#open(fresh, this.autoplays ? 'autoplay' : 'player');
    // Handling is the player's own, and may have changed since.
    saved.set(pickOptions(game.options, fresh.options, (it) => it.live && it.personal) as never);
    this.#open(saved, 'player', 'saved');
  }

  #open(
    match: Match<Values>,
    source: Source,
    origin: Origin = this.#deck.standIn ? 'stand-in' : 'dealt',
  ): void {
    this.#needs.session.open(match, source, origin);
  }
}
