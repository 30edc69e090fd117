import { GameError, quote } from './errors.js';
import type { Autopilot, Bots, Ending, Engine, Game, Result, Status } from './game.js';
import { flagOption, optionError, pickOptions, readOptions, recordedOptions } from './options.js';
import type { OptionTable, Values } from './options.js';
import {
  copyJson,
  FORMAT,
  InputLog,
  isSecondSide,
  MAX_DURATION_MS,
  MAX_INPUTS,
  MAX_TICKS,
} from './recording.js';
import type { InputKind, RecordedInput, Recording } from './recording.js';

/** What a match tells its observer, each after the state has changed. */
export type MatchEvent = 'start' | 'score' | 'step' | 'over';

/** Lets fractions such as 1000 / 144 add up to whole milliseconds in spite of rounding. */
const ROUNDING_SLACK_MS = 1e-6;

/** One game from start to end: its clock, its status and its recording. Time passes only in `advance`. */
export class Match<Options = object, State = unknown, Action = unknown> {
  /** For painters, which read it without copying. @internal */
  readonly engine: Engine<Options, State, Action>;
  /** It may act on the match, but not advance it. `delta` is the change of score. @internal */
  observer?: (event: MatchEvent, delta: number) => void;
  /** The options in force now. @internal */
  options: Required<Options>;
  /** @internal */
  timeMs = 0;
  /** How often the engine's timers have run. @internal */
  ticks = 0;
  /** An option that shapes the game changed during play, so the result ranks with no other. @internal */
  retuned = false;
  /** When `timeLimit` ends the game, or `Infinity`. @internal */
  readonly limitMs: number;

  #game: Game<Options, State, Action>;
  #asked: Values;
  #autoplay: boolean;
  #bots: Autopilot<Action>[] = [];
  #openingOptions: Required<Options>;
  #log: InputLog | null = null;
  #status: Status = 'ready';
  #assisted: boolean;
  #fractionMs = 0;

  constructor(
    game: Game<Options, State, Action>,
    options: NoInfer<Options> & { autoplay?: boolean } = {} as never,
  ) {
    if (!game?.createEngine) throw optionError('game', 'must be snake, tetris or trafficJam', game);
    const table = { ...game.options, autoplay: flagOption } as OptionTable;
    const { autoplay, ...checked } = readOptions(table, options);
    this.#game = game;
    this.options = this.#openingOptions = game.resolve(checked as Required<Options>, false);
    this.engine = game.createEngine(this.options);
    this.limitMs = 1000 * ((checked.timeLimit as number | null) ?? Infinity);
    this.#asked = checked;
    this.#assisted = this.#autoplay = autoplay as boolean;
    if (!autoplay) this.#log = new InputLog();
    if (game.bots) this.seat(game.bots);
  }

  get status(): Status {
    return this.#status;
  }

  /** Apples eaten, points, or moves made. */
  get score(): number {
    return this.engine.score;
  }

  /** A plain JSON snapshot, which the caller may keep or change. */
  get state(): State {
    return this.engine.snapshot();
  }

  /** Null until the game is over. */
  get result(): Result | null {
    const ending = this.#ending;
    return this.#status === 'over' && ending
      ? { ...ending, durationMs: this.timeMs, assisted: this.#assisted }
      : null;
  }

  /** The game so far. Null with `autoplay`, and past the limits of the format. */
  get recording(): Recording | null {
    return (
      this.#log && {
        format: FORMAT,
        game: this.#game.name,
        options: this.recordedOptions,
        inputs: this.inputsFrom(0),
        durationMs: this.timeMs,
      }
    );
  }

  /** A copy of the opening options, as the recording holds them. @internal */
  get recordedOptions(): Values {
    return copyJson(recordedOptions(this.#game.options, this.#openingOptions));
  }

  /** How many inputs the recording holds, or null if there is none. @internal */
  get inputCount(): number | null {
    return this.#log?.length ?? null;
  }

  /** A copy of the recording's inputs from `index` on, at no cost for the earlier ones. @internal */
  inputsFrom(index: number): RecordedInput[] {
    return this.#log?.list(index) ?? [];
  }

  /** Game time until something happens without any input, or `Infinity`. @internal */
  get waitMs(): number {
    if (this.#status !== 'playing') return Infinity;
    let dueMs = Math.min(this.engine.dueMs, this.limitMs);
    for (const bot of this.#bots) dueMs = Math.min(dueMs, bot.dueMs);
    return Math.max(0, dueMs - this.timeMs);
  }

  /** A side is the computer's, and `seat` has not been called. @internal */
  get lacksBots(): boolean {
    return !this.#bots.length && (this.#autoplay || this.#asked.rival === 'bot');
  }

  get #ending(): Ending | null {
    return this.engine.ending ?? (this.timeMs < this.limitMs ? null : { won: false, reason: 'time' });
  }

  /** Puts bots on the sides that are the computer's, at the start or in the middle of a game. @internal */
  seat(bots: Bots<Options, Action>): void {
    const options = this.#asked as Required<Options>;
    this.#bots = [];
    if (this.#autoplay) this.#bots.push(bots.autopilot(this.engine, options));
    if (this.#asked.rival === 'bot' && bots.rival) this.#bots.push(bots.rival(this.engine, options));
  }

  start(): void {
    if (!this.#change('ready', 'start', 'playing')) return;
    // A game can be decided before it begins, as by a stack that leaves no room for the first piece.
    if (this.engine.ending) this.#status = 'over';
    const overAtOnce = this.#status === 'over';
    this.observer?.('start', 0);
    if (overAtOnce) this.observer?.('over', 0);
  }

  /** Stops the clock, releases held actions and drops pending turns. */
  pause(): void {
    if (this.#change('playing', 'pause', 'paused')) this.engine.letGo?.(this.timeMs);
  }

  resume(): void {
    this.#change('paused', 'resume', 'playing');
  }

  /** Taps an action, and says whether the rules accepted it. The first input starts the match. */
  input(action: Action): boolean {
    return this.#take('tap', action);
  }

  /** Like `input`, but the action stays held, and repeats where the rules say so. */
  press(action: Action): boolean {
    return this.#take('press', action);
  }

  release(action: Action): void {
    this.#take('release', action);
  }

  /** Like `input`, but for either side: a recording holds a rival bot's taps too. @internal */
  tap(action: Action): void {
    this.#act('tap', this.#readAction(action));
  }

  /** Changes the options that may change during a game: `speed`, and Tetris's `das`, `arr` and `sdf`. */
  set(changes: Pick<Options, keyof Options & ('speed' | 'das' | 'arr' | 'sdf')>): void {
    const table = this.#game.options as OptionTable;
    const values = readOptions(pickOptions(table, table, ({ live }) => live) as OptionTable, changes);
    const changed: Values = {};
    for (const name of Object.keys(changes)) {
      if (Object.hasOwn(values, name) && values[name] !== (this.options as Values)[name])
        changed[name] = values[name];
    }
    const names = Object.keys(changed);
    if (!names.length || this.#status === 'over') return;
    this.options = { ...this.options, ...changed };
    if (this.#status === 'ready') this.#openingOptions = this.options;
    else {
      this.#record('set', changed);
      this.retuned ||= names.some((name) => !table[name].personal);
    }
    const { score, steps } = this.engine;
    this.engine.tune?.(this.options, this.timeMs);
    this.#settle(score, steps);
  }

  /** Spares the memory of a recording that nobody will ask for. @internal */
  stopRecording(): void {
    this.#log = null;
  }

  /** A hint or a solution was shown. @internal */
  assist(): void {
    if (this.#assisted || this.#status === 'over') return;
    this.#assisted = true;
    this.#record('assist');
  }

  /** Lets game time pass. A fraction of a millisecond is carried, so how time is cut changes nothing. */
  advance(ms: number): void {
    if (!(Number.isFinite(ms) && ms >= 0)) throw optionError('ms', 'must be a finite number from 0 up', ms);
    if (this.#status !== 'playing') return;
    const wholeMs = Math.floor(this.#fractionMs + ms + ROUNDING_SLACK_MS);
    this.#fractionMs += ms - wholeMs;
    const untilMs = this.timeMs + wholeMs;
    for (let waitMs; (waitMs = this.waitMs) <= untilMs - this.timeMs;) {
      this.timeMs += waitMs;
      const { dueMs, score, steps } = this.engine;
      if (Math.min(dueMs, this.limitMs) <= this.timeMs) this.#settle(score, steps);
      else {
        const action = this.#bots.find((bot) => bot.dueMs <= this.timeMs)?.decide(this.timeMs);
        if (action) this.#act('tap', action);
      }
    }
    if (this.#status === 'playing') this.timeMs = untilMs;
    if (this.timeMs > MAX_DURATION_MS) this.#log = null;
  }

  #readAction(action: unknown): Action {
    const known = this.#game.readAction(action);
    // Traffic Jam has no such option, and there a vehicle's id may begin with anything.
    if (known === null || (this.#asked.rival === null && isSecondSide(known)))
      throw new GameError('bad-action', `${this.#game.name} has no action ${quote(action)}`);
    return known;
  }

  /** An action from a caller, who may play any side but a bot's. */
  #take(kind: 'tap' | 'press' | 'release', action: unknown): boolean {
    const known = this.#readAction(action);
    if (isSecondSide(known) && this.#asked.rival === 'bot') return false;
    if (kind === 'release' && !(this.#status === 'playing' && this.engine.release)) return false;
    return this.#act(kind, known);
  }

  #change(from: Status, kind: InputKind, to: Status): boolean {
    if (this.#status !== from) return false;
    this.#status = to;
    this.#record(kind);
    return true;
  }

  #act(kind: 'tap' | 'press' | 'release', action: Action): boolean {
    this.start();
    if (this.#status !== 'playing') return false;
    // Refused actions are recorded too: in Snake a refused turn cancels the one before it.
    this.#record(kind, action);
    const { engine, timeMs } = this;
    const { score, steps } = engine;
    let accepted = true;
    if (kind === 'release') engine.release?.(action, timeMs);
    else if (kind === 'press' && engine.press) accepted = engine.press(action, timeMs);
    else accepted = engine.tap(action, timeMs);
    this.#settle(score, steps);
    return accepted;
  }

  /** Runs every timer that is due before anyone hears of the change, so an input never falls between two. */
  #settle(scoreBefore: number, stepsBefore: number): void {
    if (this.#status === 'ready') return;
    const { engine } = this;
    while (!engine.ending && engine.dueMs <= this.timeMs) {
      engine.runTimers(this.timeMs);
      if (++this.ticks > MAX_TICKS) this.#log = null;
    }
    const { score, steps } = engine;
    const ending = this.#ending;
    if (ending) this.#status = 'over';
    if (score !== scoreBefore) this.observer?.('score', score - scoreBefore);
    for (let step = stepsBefore; step < steps; step++) this.observer?.('step', 0);
    if (ending) this.observer?.('over', 0);
  }

  #record(kind: InputKind, argument?: unknown): void {
    if (this.#log?.length === MAX_INPUTS) this.#log = null;
    this.#log?.add(this.timeMs, kind, argument);
  }
}
