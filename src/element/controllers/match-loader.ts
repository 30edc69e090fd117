import { GameError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import type { Match } from '../../core/match.js';
import { pickOptions, type Values } from '../../core/options.js';
import { readRecording } from '../../core/playback.js';
import { copyJson, type Recording } from '../../core/recording.js';
import { attempt } from '../attempt.js';
import type { Source } from '../events.js';
import type { Keeper } from '../storage/autosave.js';
import { fixedSeed, randomSeed } from '../settings/seeds.js';
import type { Settings } from '../settings/settings.js';
import { dealNearest, restoreMatch } from './create-match.js';
import { Race } from '../drivers/race.js';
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
  /** The match that was drawn is no news to the page, as after each edit. */
  readonly quiet?: boolean;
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

  /** The player's last game that another took the place of, be it paused or over. */
  previous: Match<Values> | null = null;
  /** The page's board is on its way, and until then the board shows a stand-in. */
  awaitsBoard = false;

  #needs: Needs;
  #goodBoard: unknown = null;
  #previousRace: Recording | undefined;
  /** The run that `race` named. It is raced again at each new game, until a script or a setting deals one. */
  #challenge: Recording | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get autoplays(): boolean {
    return !!this.#needs.settings.values.autoplay && !this.#reserved;
  }

  get #deck(): Deck {
    return this.#needs.view.deck ?? {};
  }

  get #reserved(): boolean {
    return this.awaitsBoard || !!this.#deck.reserved;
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
      if (!this.boardProblem || String(shaping) !== 'board' || session.origin === 'stand-in')
        return this.#openOrResume(fresh);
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
    this.#openFresh(this.#draw(source === 'autoplay'), source);
  }

  /** Like `deal`, under the element's own settings again. */
  restart(): void {
    this.#challenge = undefined;
    this.deal(this.#needs.session.source === 'autoplay' ? 'autoplay' : 'player');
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
    this.#openOther(restoreMatch(this.#needs.game, recording));
  }

  race(recording: unknown): void {
    const run = restoreMatch(this.#needs.game, recording);
    if (run.options.rival !== null)
      throw new GameError('bad-recording', 'Only a game of Snake or Tetris for one can be raced');
    this.#challenge = run.recording as Recording;
    this.#needs.keeper.shelve();
    this.#openFresh(this.#draw(false), 'player');
  }

  /** Closing it brings back an unfinished game that it interrupted; with `backToEnd`, a finished one too. */
  replay(recording: unknown, backToEnd = false): void {
    const { game, session, keeper } = this.#needs;
    restoreMatch(game, recording);
    const { match, replayed } = session;
    // A second replay leads back to where the first one would have.
    const close = replayed
      ? (session.timeline?.reel.close as () => void)
      : (): void =>
          match === this.previous && (backToEnd || match.status === 'paused')
            ? this.goBack()
            : this.#openOrResume(this.#draw(this.autoplays));
    keeper.shelve();
    this.#setAside();
    session.openReplay(game, copyJson(readRecording(recording)), close);
  }

  /** Brings the previous game back to the board. */
  goBack(): void {
    const { previous } = this;
    this.previous = null;
    if (previous) this.#openOther(previous, this.#previousRace);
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
    const plain: Values = {
      ...Object.fromEntries(given),
      seed: fixedSeed(settings.values.seed) || randomSeed(),
    };
    const options = this.#deck.draw?.(plain, problems) ?? plain;
    if (options.rival === 'best') options.rival = null;
    const { match, problem } = dealNearest(game, { ...options, autoplay }, this.#goodBoard);
    this.boardProblem = problem?.code === 'bad-board' ? problem : null;
    if (problem) problems.push(problem);
    else this.#goodBoard = match.options.board;
    return match;
  }

  #openOrResume(fresh: Match<Values>): void {
    const { game, keeper } = this.#needs;
    this.#challenge = undefined;
    keeper.shelve();
    const saved = !this.#reserved && keeper.load((recording) => restoreMatch(game, recording));
    if (!saved || this.#deck.accepts?.(saved.options) === false)
      return this.#openFresh(fresh, this.autoplays ? 'autoplay' : 'player');
    this.#open(saved, 'player', 'saved', this.#readRun(keeper.savedRival(saved)));
  }

  /** A race is dealt under the options and the seed of the run that it is against. */
  #openFresh(fresh: Match<Values>, source: Source): void {
    const { game, settings, keeper } = this.#needs;
    const best = settings.values.rival === 'best' && keeper.bestRun(fresh);
    if (this.awaitsBoard || this.#deck.standIn) return this.#open(fresh, source, 'stand-in');
    const rival = source === 'player' ? (this.#challenge ?? this.#readRun(best)) : undefined;
    if (!rival) return this.#open(fresh, source, 'dealt');
    const match = restoreMatch(game, { ...rival, inputs: [], durationMs: 0 });
    this.#open(match, source, keeper.ranksWith(match, fresh) ? 'dealt' : 'guest', rival);
  }

  #openOther(match: Match<Values>, rival?: Recording): void {
    const { keeper } = this.#needs;
    keeper.shelve();
    this.#open(match, 'player', keeper.ranksWith(match, this.#draw(false)) ? 'restored' : 'guest', rival);
  }

  #open(match: Match<Values>, source: Source, origin: Origin, rival?: Recording): void {
    const { game, settings, session } = this.#needs;
    const handling = pickOptions(settings.table, settings.values, (it) => it.live && it.personal);
    // Handling is the player's own, and may have changed since the game was recorded.
    if (origin === 'saved' || rival) match.set(handling as never);
    this.#setAside();
    session.open(match, source, origin, rival && new Race(game, rival));
  }

  /** Whatever a player has played stays within reach when it leaves the board. */
  #setAside(): void {
    const { match, source, race } = this.#needs.session;
    if (source !== 'player' || !match?.engine.steps) return;
    match.pause();
    this.previous = match;
    this.#previousRace = race?.recording;
  }

  /** A stored run that is spoilt is no rival. */
  #readRun(line: unknown): Recording | undefined {
    return line ? attempt(() => restoreMatch(this.#needs.game, line).recording as Recording) : undefined;
  }
}
