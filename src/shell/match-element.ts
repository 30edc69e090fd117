import type { GameError } from '../engines/errors.js';
import type { Game, Result, Status } from '../engines/game.js';
import type { Match } from '../engines/match.js';
import { pickOptions, type OptionTable, type Values } from '../engines/options.js';
import { readRecording } from '../engines/playback.js';
import { copyJson, type Recording } from '../engines/recording.js';
import { attempt, Dealer, fixedSeed, randomSeed } from './dealer.js';
import { Emitter } from './emitter.js';
import type { PauseCause, Source } from './events.js';
import { FrameLoop } from './frame-loop.js';
import { Memory, restoreMatch } from './memory.js';
import { Presence } from './presence.js';
import { Session, type SessionEvent } from './session.js';
import { SettingsElement } from './settings-element.js';
import type { Best } from './store.js';
import { VERSION } from './version.js';

/** The half of a game element that scripts deal with: it turns settings into matches, and matches into events. */
export abstract class MatchElement<Options, State, Action> extends SettingsElement {
  /** The version of the package that defined the element. */
  static readonly version: string = VERSION;

  /** @internal */
  readonly session = new Session<Options, State, Action>((event, extra) => this.hear(event, extra));
  /** @internal */
  readonly memory: Memory<Options, State, Action>;
  /** @internal */
  protected readonly loop = new FrameLoop(this, () => this.frame());
  /** @internal */
  protected readonly presence = new Presence(
    this,
    () => this.sightChanged(),
    () => this.focusChanged(),
  );
  /** The seed that the page fixed for this game, with `daily` resolved. @internal */
  protected dealtSeed = '';
  /** Whether the game that has just ended is the best so far. @internal */
  protected newBest = false;

  #game: Game<Options, State, Action>;
  #dealer: Dealer<Options, State, Action>;
  #emitter = new Emitter(this, this.loop.request);
  /** The game came from a recording with other options, so the element's settings do not reach it. */
  #borrowed = false;

  /** @internal */
  constructor(game: Game<Options, State, Action>) {
    super();
    this.#game = game;
    this.#dealer = new Dealer(game);
    // Storage fails in the middle of other work, where a handler would find the element half changed.
    this.memory = new Memory(game, (error) => queueMicrotask(() => this.report(error)));
  }

  /** `ready`, `playing`, `paused` or `over`. */
  get status(): Status {
    this.applyPending();
    return this.session.status;
  }

  /** Apples eaten, points, or moves made. */
  get score(): number {
    return this.#match.score;
  }

  /** A plain JSON snapshot of the game. */
  get state(): State {
    return this.#match.state;
  }

  /** How the game ended, or null until it has. */
  get result(): Result | null {
    return this.#match.result;
  }

  /** The game so far, for `restore`, `replay` and `verify`; in a replay, all of it. Null during autoplay and past the format's limits. */
  get recording(): Recording | null {
    const match = this.#match;
    const { replayed } = this.session;
    return replayed ? copyJson(replayed) : match.recording;
  }

  /** The best unassisted result under the same options, or null. */
  get best(): Best | null {
    return this.memory.best(this.#bestKey(this.#match));
  }

  /** Starts a game that is `ready`. It runs without the focus. */
  start(): void {
    this.applyPending();
    if (this.session.source !== 'replay') this.act((match) => match.start());
  }

  /** Pauses a game or a replay that is `playing`. */
  pause(): void {
    this.pauseFor('script');
  }

  /** Goes on with a game or a replay that is `paused`. */
  resume(): void {
    this.resumeFor('script');
  }

  /** Deals a fresh game, which is `ready`. A fixed `seed` deals the same one. */
  restart(): void {
    this.applyPending();
    this.memory.forgetSaved();
    this.deal(this.session.source === 'autoplay' ? 'autoplay' : 'player');
  }

  /** Taps an action, and says whether the rules accepted it. The first one starts the game. */
  input(action: Action): boolean {
    return this.#play(action, 'input');
  }

  /** Like `input`, but the action stays held until `release`. */
  press(action: Action): boolean {
    return this.#play(action, 'press');
  }

  /** Lets go of an action that `press` holds. */
  release(action: Action): void {
    this.applyPending();
    if (this.session.source === 'player') this.act((match) => match.release(action));
  }

  /** Goes on from the end of a recording, or of its JSON, paused. */
  restore(recording: Recording | string): void {
    const match = this.#check(recording);
    if (!match) return;
    const borrowed = this.#bestKey(match) !== this.#bestKey(this.#dealMatch('player', []));
    this.#open(match, 'player');
    this.#borrowed = borrowed;
    this.save();
  }

  /** Shows a recording, or its JSON, from the start, with a slider to seek in it. */
  replay(recording: Recording | string): void {
    const match = this.#check(recording);
    if (!match) return;
    this.#open(match, 'replay');
    this.session.openReplay(this.#game, copyJson(readRecording(recording)), () => this.jumped());
    this.session.timeline?.play();
    this.jumped();
    this.#keepInSight();
  }

  /** @internal */
  protected abstract get pictureIsStale(): boolean;

  /** Runs a frame, and says how long the next may wait. @internal */
  protected frame(): number {
    const { session } = this;
    this.applyPending();
    this.#emitter.flush();
    session.catchUp();
    if (!this.presence.seen) return Infinity;
    if (!this.wantsAutoplay) return session.waitMs;
    if (session.autoplayWaitMs <= 0) this.encore();
    return Math.min(session.waitMs, session.autoplayWaitMs);
  }

  /** @internal */
  protected get wantsAutoplay(): boolean {
    return this.settings.autoplay as boolean;
  }

  /** Whether the game pauses when it loses the focus or goes out of sight. @internal */
  protected get realTime(): boolean {
    return true;
  }

  /** Whether a saved game may take the place of a fresh one. @internal */
  protected get resumable(): boolean {
    return true;
  }

  /** Names the settings under which a saved game comes back. @internal */
  protected get saveKey(): string {
    return this.memory.saveKey({ ...this.settings, seed: this.dealtSeed });
  }

  /** What the engine is to be given. What had to be corrected goes into `problems`. @internal */
  protected matchOptions(_problems: GameError[]): Values {
    const settings = Object.entries(this.settings).filter(([name]) => name in this.#game.options);
    return { ...Object.fromEntries(settings), seed: fixedSeed(this.settings.seed) || randomSeed() };
  }

  /** Orders finished games, the higher the better. Null keeps one out of the bests. @internal */
  protected rank({ score }: Match<Options, State, Action>): number | null {
    return score;
  }

  /** @internal */
  protected override applySettings(changed: string[], problems: GameError[]): void {
    const { session, settings } = this;
    const table = (this.constructor as typeof SettingsElement).attributeTable;
    // Turning autoplay off is no reason to end the game of a player who has taken over.
    const takenOver = session.match && session.source !== 'autoplay' && !settings.autoplay;
    const shaping = changed.filter((name) => !table[name].live && !(name === 'autoplay' && takenOver));
    this.openMemory();
    if (changed.includes('storageKey') && session.match?.status === 'ready') shaping.push('storageKey');
    if (shaping.length) {
      const source = this.wantsAutoplay ? 'autoplay' : 'player';
      const known = problems.length;
      const match = this.#dealMatch(source, problems);
      const onlyBadBoard = String(shaping) === 'board' && problems.length > known;
      if (!onlyBadBoard) this.#openOrResume(match, source);
    }
    const tuned = changed.filter((name) => table[name].live && name in this.#game.options);
    if (tuned.length && !this.#borrowed && session.source !== 'replay') {
      this.act((match) =>
        match.set(Object.fromEntries(tuned.map((name) => [name, settings[name]])) as never),
      );
    }
    // A game is saved as it pauses, so one that is paused already would miss the change.
    if (!shaping.length && (tuned.length || changed.includes('storageKey')) && session.status === 'paused')
      this.save();
    this.refresh();
    for (const problem of problems) this.report(problem);
  }

  /** @internal */
  protected openMemory(): void {
    const key = this.settings.storageKey as string | null;
    if (this.memory.open(key && `arcade-elements:${this.#game.name}:${key}`)) this.memory.shelve();
  }

  /** A saved game has come back. @internal */
  protected resumed(): void {
    // Most games need nothing more.
  }

  /** Deals a fresh game. @internal */
  deal(source: Source): void {
    this.#open(this.#dealMatch(source, []), source);
  }

  /** Goes back to the saved game, or else deals a fresh one. @internal */
  protected dealOrResume(): void {
    const source = this.wantsAutoplay ? 'autoplay' : 'player';
    this.#openOrResume(this.#dealMatch(source, []), source);
  }

  /** Autoplay begins another game. @internal */
  protected encore(): void {
    this.save();
    this.deal('autoplay');
  }

  /** Acts on the match at the true time. A refusal becomes a `game-error`. @internal */
  protected act<Value>(action: (match: Match<Options, State, Action>) => Value): Value | undefined {
    this.session.catchUp();
    const value = attempt(
      () => action(this.session.match),
      (error) => this.report(error),
    );
    if (this.pictureIsStale) this.loop.request();
    else this.loop.reschedule();
    return value;
  }

  /** @internal */
  protected pauseFor(cause: PauseCause): void {
    this.applyPending();
    this.session.pause(cause);
    this.refresh();
  }

  /** @internal */
  protected resumeFor(cause: PauseCause): void {
    this.applyPending();
    this.session.resume(cause);
  }

  /** Keeps a player's game in progress for the next visit. @internal */
  protected save(): void {
    const { match, source } = this.session;
    const inProgress = match.status === 'playing' || match.status === 'paused';
    if (source === 'player' && inProgress && !this.#borrowed) this.memory.save(this.saveKey, match);
  }

  /** Something happened in the match. Overrides react first, so that the page's handlers find all in place. @internal */
  protected hear(event: SessionEvent, extra?: object): void {
    if (event !== 'step') this.refresh();
    if (event === 'pause') this.save();
    this.emit(event, extra);
    if (event === 'start' || event === 'resume') this.#keepInSight();
  }

  /** Files a player's finished game. @internal */
  protected finish(): void {
    const { match } = this.session;
    const rank = this.rank(match);
    this.memory.forgetSaved();
    this.newBest =
      rank !== null &&
      !match.retuned &&
      !match.result?.assisted &&
      this.memory.offerBest(this.#bestKey(match), { score: match.score, durationMs: match.timeMs }, rank);
  }

  /** The picture has nothing to do with the one before: a fresh game, or a seek in a replay. @internal */
  protected jumped(): void {
    this.refresh();
  }

  /** Text and controls, or the picture, may be out of date. @internal */
  refresh(): void {
    this.requestUpdate();
    this.loop.request();
  }

  /** @internal */
  protected sightChanged(): void {
    const { session } = this;
    if (!session.match) return;
    this.loop.request();
    if (this.presence.seen) {
      if (session.source !== 'autoplay') return;
      if (session.pauseCause === 'hidden') this.resumeFor('hidden');
      this.start();
    } else if (this.realTime || session.source !== 'player') this.pauseFor('hidden');
    else {
      session.catchUp();
      if (session.timeline) session.timeline.playing = false;
      // A paused game is saved already, and another tab may have played it further since.
      if (session.status === 'playing') this.save();
      this.refresh();
    }
  }

  /** @internal */
  protected focusChanged(): void {
    this.loop.request();
    if (!this.presence.focused && this.realTime && this.session.source === 'player') this.pauseFor('blur');
  }

  /** @internal */
  protected emit(name: string, extra?: object): void {
    const { match, source } = this.session;
    const { score, level } = match.engine;
    this.#emitter.emit(`game-${name}`, { game: this.#game.name, score, level, source, ...extra });
  }

  /** @internal */
  report({ code, message }: GameError): void {
    console.warn(`<${this.#game.name}> ${message}`);
    this.emit('error', { code, message });
  }

  get #match(): Match<Options, State, Action> {
    this.applyPending();
    return this.session.match;
  }

  /** What has just been set going pauses again if nobody can see it. */
  #keepInSight(): void {
    this.presence.lookAgain();
    if (this.isConnected && !this.presence.seen) this.sightChanged();
  }

  #bestKey({ options }: Match<Options, State, Action>): string {
    return this.memory.bestKey(this.settings.seed ? options : { ...options, seed: '' });
  }

  #dealMatch(source: Source, problems: GameError[]): Match<Options, State, Action> {
    return this.#dealer.deal({ ...this.matchOptions(problems), autoplay: source === 'autoplay' }, problems);
  }

  #openOrResume(fresh: Match<Options, State, Action>, source: Source): void {
    this.dealtSeed = fixedSeed(this.settings.seed);
    this.memory.shelve();
    const saved = this.resumable && this.memory.load(this.saveKey);
    if (!saved) return this.#open(fresh, source);
    // Handling is the player's own, and may have changed since.
    saved.set(
      pickOptions(this.#game.options as OptionTable, fresh.options, (it) => it.live && it.personal) as never,
    );
    this.#open(saved, 'player', true);
    // It waits for its player, and autoplay does not take its place.
    this.session.pauseCause = 'player';
    this.resumed();
  }

  #open(match: Match<Options, State, Action>, source: Source, saved = false): void {
    if (!saved) this.memory.shelve();
    this.dealtSeed = fixedSeed(this.settings.seed);
    this.#borrowed = this.newBest = false;
    this.session.open(match, source);
    this.jumped();
    if (source === 'autoplay' && this.presence.seen) this.act(() => match.start());
  }

  /** Plays a recording through, so that a bad one is refused before it replaces anything. */
  #check(recording: unknown): Match<Options, State, Action> | undefined {
    this.applyPending();
    const match = attempt(
      () => restoreMatch(this.#game, recording),
      (error) => this.report(error),
    );
    if (match) this.save();
    return match;
  }

  #play(action: Action, kind: 'input' | 'press'): boolean {
    this.applyPending();
    const { session } = this;
    if (session.source === 'autoplay' && this.#game.readAction(action) !== null) this.deal('player');
    session.stir();
    return session.source !== 'replay' && !!this.act((match) => match[kind](action));
  }
}
