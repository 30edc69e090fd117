import { GameError } from '../../core/errors.js';
import { pickOptions, type Values } from '../../core/options.js';
import { readRecording } from '../../core/read-recording.js';
import { copyJson, type Recording } from '../../core/recording.js';
import { attempt } from '../attempt.js';
import { AutoplayDriver } from '../drivers/autoplay.js';
import type { Driver } from '../drivers/driver.js';
import { LocalDriver } from '../drivers/local.js';
import { Race } from '../drivers/race.js';
import { ReplayDriver } from '../drivers/replay.js';
import type { AnyGame, AnyMatch } from '../match-types.js';
import { fixedSeed, randomSeed } from '../settings/seeds.js';
import type { Settings } from '../settings/settings.js';
import type { Autosave } from '../storage/autosave.js';
import type { Records } from '../storage/records.js';
import { createNearestMatch, restoreMatch } from './create-match.js';
import type { LevelSource } from './level-source.js';
import type { Origin, Session } from './session.js';

interface Dependencies {
  settings: Settings;
  session: Session;
  autosave: Autosave;
  records: Records;
}

/** Decides which match is on the board: a new one, a saved one, or one from a recording. */
export class MatchLoader {
  levels: LevelSource = {};
  /** Why the page's `board` is not the one in play. */
  boardProblem: GameError | null = null;
  /** The page's `src` has not arrived, so the board shows a placeholder. */
  boardMissing = false;
  /** The player's last game that was replaced, paused or finished. "Back to the last game" returns to it. */
  previous: { match: AnyMatch; raced?: Recording } | null = null;
  /** While the element is in a room, the room's game stays on the board. Only a replay between games may cover it. */
  room: { reclaimBoard(): void } | null = null;

  #game: AnyGame;
  #settings: Settings;
  #session: Session;
  #autosave: Autosave;
  #records: Records;
  #lastGoodBoard: unknown = null;
  /** The run given to `race()`. The player's new games race it again, until a script or a setting starts one. */
  #challenge?: Recording;
  #skipsSavedGame = false;

  constructor(game: AnyGame, { settings, session, autosave, records }: Dependencies) {
    this.#game = game;
    this.#settings = settings;
    this.#session = session;
    this.#autosave = autosave;
    this.#records = records;
  }

  /** Whether autoplay may take the board. A game without bots has none. */
  get autoplays(): boolean {
    return !!this.#settings.values.autoplay && !!this.#game.bots.autoplay && !this.#reserved;
  }

  /** The player's new games race a run that came from `race()` or a link. */
  get hasChallenge(): boolean {
    return !!this.#challenge;
  }

  get #reserved(): boolean {
    return this.boardMissing || !!this.levels.ownsBoard || !!this.room;
  }

  /** The options that the page and the player have set, before the rules resolve them. */
  get ownOptions(): Values {
    return this.#optionsFromSettings();
  }

  /** A setting that shapes the game opens another game. A live one changes the game in progress. */
  applySettings(given: string[], problems: GameError[]): void {
    const session = this.#session;
    const { table, values } = this.#settings;
    const changed = this.levels.applySettings?.(given, problems) ?? given;
    const shaping = changed.filter((name) => this.#needsAnotherGame(name));
    if (shaping.length) {
      const fresh = this.#create(this.autoplays, problems);
      const onlyBadBoard = this.boardProblem && shaping.length === 1 && shaping[0] === 'board';
      // A bad board is no reason to end the game in progress.
      if (!onlyBadBoard || session.origin === 'placeholder') return this.#openSavedOr(fresh);
    }
    const live = changed.filter((name) => table[name].live && name in this.#game.options);
    if (live.length && !session.hasOtherOptions) {
      session.act((match) => match.set(Object.fromEntries(live.map((name) => [name, values[name]]))));
    }
    if (live.length || changed.includes('storageKey')) this.#autosave.refile();
  }

  /** Runs a change of settings that has to end in a new game, even where one is saved under them. */
  withoutSavedGame(change: () => void): void {
    this.#skipsSavedGame = true;
    try {
      change();
    } finally {
      this.#skipsSavedGame = false;
    }
  }

  /** Gives up the game on the board for a new one. */
  newGame(autoplay = false): void {
    this.#autosave.discard();
    this.#openNew(this.#create(autoplay), autoplay);
  }

  /** Like `newGame`, but it also ends a race, and autoplay stays on. */
  restart(): void {
    this.#challenge = undefined;
    this.newGame(this.#session.driver.isAutoplay);
  }

  /** A player wants the board. If autoplay has it, the player gets a new game. */
  takeOver(): void {
    if (this.#session.driver.isAutoplay) this.newGame();
  }

  startAutoplay(): void {
    if (this.#session.driver.isAutoplay) this.levels.advanceAutoplay?.();
    this.newGame(true);
  }

  /** Throws a `GameError` if the game cannot use this text as its `board`. */
  checkBoard(board: string): void {
    if (this.levels.checkBoard) return this.levels.checkBoard(board);
    const { problem } = createNearestMatch(this.#game, { ...this.#optionsFromSettings(), board }, null);
    if (problem?.code === 'bad-board') throw problem;
  }

  /** Throws a `GameError` if the recording cannot be played to its end. */
  checkRecording(recording: unknown): void {
    restoreMatch(this.#game, recording);
  }

  /** A bad recording throws before anything is replaced. The same holds for `race` and `replay`. */
  restore(recording: unknown): void {
    this.#openRestored(restoreMatch(this.#game, recording));
  }

  race(recording: unknown): void {
    const run = restoreMatch(this.#game, recording);
    if (run.players > 1) throw new GameError('bad-recording', 'Only a game for one can be raced');
    this.#challenge = run.recording as Recording;
    this.#autosave.release();
    this.#openNew(this.#create(false), false);
  }

  /** Closing the replay brings back the paused game that it interrupted. With `backToEnd`, a finished one comes back too. */
  replay(recording: unknown, backToEnd = false): void {
    this.checkRecording(recording);
    const { match, timeline, remote } = this.#session.driver;
    if (remote && (match.status === 'playing' || this.#session.active)) return;
    const goBack = (): void => {
      if (match === this.previous?.match && (backToEnd || match.status === 'paused')) this.goBack();
      else this.reopen();
    };
    // A second replay leads back to where the first one would have.
    const close = timeline?.content.close ?? goBack;
    this.#autosave.release();
    this.#rememberPrevious();
    this.#session.open(
      new ReplayDriver(this.#game, copyJson(readRecording(recording)), close),
      'restored',
      true,
    );
  }

  /** Puts a room's game on the board. The player's own game stays saved. */
  openRemote(driver: Driver): void {
    this.#autosave.release();
    this.#rememberPrevious();
    this.#session.open(driver, 'restored', true);
  }

  /** Opens what a reload would: the saved game, or else a new one. */
  reopen(): void {
    this.#openSavedOr(this.#create(this.autoplays));
  }

  /** The player's new games are no longer races. */
  endRace(): void {
    this.#challenge = undefined;
  }

  goBack(): void {
    const { previous } = this;
    this.previous = null;
    if (previous) this.#openRestored(previous.match, previous.raced);
  }

  #needsAnotherGame(name: string): boolean {
    const session = this.#session;
    const { table, values } = this.#settings;
    if (!session.hasMatch) return true;
    const unstarted = session.match.status === 'ready';
    if (name === 'storageKey') return unstarted || this.#autosave.otherGameWaits;
    // Turning autoplay off is no reason to end the game of a player who has taken over.
    if (name === 'autoplay') return session.driver.isAutoplay || !!values.autoplay;
    // Each speed has its own best run.
    if (values.rival === 'best' && unstarted && name in this.#game.options && !table[name].personal)
      return true;
    return !table[name].live;
  }

  #optionsFromSettings(): Values {
    const { values } = this.#settings;
    const options = Object.fromEntries(Object.entries(values).filter(([name]) => name in this.#game.options));
    // A race is a game for one, as far as the rules know.
    if (options.rival === 'best') options.rival = null;
    return { ...options, seed: fixedSeed(values.seed) || randomSeed() };
  }

  #create(autoplay: boolean, problems: GameError[] = []): AnyMatch {
    const fromSettings = this.#optionsFromSettings();
    const options = this.levels.nextOptions?.(fromSettings, problems) ?? fromSettings;
    const { match, problem } = createNearestMatch(this.#game, { ...options, autoplay }, this.#lastGoodBoard);
    this.boardProblem = problem?.code === 'bad-board' ? problem : null;
    if (problem) problems.push(problem);
    else this.#lastGoodBoard = match.options.board;
    return match;
  }

  #openSavedOr(fresh: AnyMatch): void {
    this.#challenge = undefined;
    this.#autosave.release();
    const mayLoad = !this.#reserved && !this.#skipsSavedGame;
    const saved = mayLoad
      ? this.#autosave.load((recording) => restoreMatch(this.#game, recording))
      : undefined;
    if (saved && (saved.hasOtherOptions || this.levels.acceptsSaved?.(saved.match.options) !== false)) {
      this.#openForPlayer(saved.match, 'saved', saved.hasOtherOptions, this.#readRun(saved.rival));
    } else this.#openNew(fresh, this.autoplays);
  }

  #openNew(fresh: AnyMatch, autoplay: boolean): void {
    const origin = this.boardMissing || this.levels.usesPlaceholder ? 'placeholder' : 'new';
    if (autoplay) {
      this.#rememberPrevious();
      return this.#session.open(new AutoplayDriver(fresh), origin);
    }
    const racesBest = this.#settings.values.rival === 'best';
    const raced = this.#challenge ?? this.#readRun(racesBest && this.#records.bestRun(fresh));
    if (!raced || origin === 'placeholder') return this.#openForPlayer(fresh, origin, false);
    // A race takes its options and its seed from the recorded run.
    const match = restoreMatch(this.#game, { ...raced, inputs: [], durationMs: 0 });
    this.#openForPlayer(match, 'new', !this.#records.ranksWith(match, fresh), raced);
  }

  #openRestored(match: AnyMatch, raced?: Recording): void {
    this.#autosave.release();
    this.#openForPlayer(match, 'restored', !this.#records.ranksWith(match, this.#create(false)), raced);
  }

  #openForPlayer(match: AnyMatch, origin: Origin, hasOtherOptions: boolean, raced?: Recording): void {
    if (this.room) return this.room.reclaimBoard();
    const { table, values } = this.#settings;
    // Handling is the player's own, and may have changed since the game was recorded.
    if (origin === 'saved' || raced) match.set(pickOptions(table, values, (it) => it.live && it.personal));
    this.#rememberPrevious();
    this.#session.open(new LocalDriver(match, raced && new Race(this.#game, raced)), origin, hasOtherOptions);
  }

  #rememberPrevious(): void {
    const { driver } = this.#session;
    if (!driver?.interactive || driver.remote || !driver.match.steps) return;
    driver.pause();
    this.previous = { match: driver.match, raced: driver.race?.recording };
  }

  /** A stored run that is damaged is ignored. */
  #readRun(line: unknown): Recording | undefined {
    return line ? attempt(() => restoreMatch(this.#game, line).recording as Recording) : undefined;
  }
}
