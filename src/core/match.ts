import { checkDecisions, createBot, type Bot } from './bots.js';
import { shallowCopy } from './copy.js';
import { GameError, quote, rulesError } from './errors.js';
import type { Ending, Game, Goal, Result, RulesEvent, Status } from './game.js';
import { InputLog } from './input-log.js';
import { flagOption, optionError, pickOptions, readOptions, recordedOptions } from './options.js';
import type { CommonOptions, OptionTable, Values } from './options.js';
import { spellAction, splitAction } from './players.js';
import { copyJson, FORMAT, MAX_DURATION_MS, MAX_INPUTS, MAX_TICKS } from './recording.js';
import type { InputKind, RecordedInput, Recording } from './recording.js';
import { ROUNDING_SLACK_MS, Simulation, type ActionKind } from './simulation.js';

/** What a match tells its observer. The events of one change come in this order. */
export type MatchEvent<Event = RulesEvent> =
  | { type: 'start' }
  | { type: 'rules'; event: Event }
  | { type: 'score'; delta: number }
  | { type: 'step' }
  | { type: 'over' };

/** The score and the steps before a change, and the list that collects the rules' events during it. */
interface Before {
  score: number;
  steps: number;
  events: unknown[];
}

/** One game from start to end: its clock, its status and its recording. Time passes only in `advance` and `step`. */
export class Match<Options = object, State = unknown, Action = unknown, Live = unknown, Event = RulesEvent> {
  /** @internal */
  readonly game: Game<Options, State, Action, Live, Event>;
  /** 2 in a game for two, and otherwise 1. */
  readonly players: 1 | 2;
  /** Called once after each change. It may act on the match, but not advance it. @internal */
  observer?(events: MatchEvent<Event>[]): void;
  /** An option that shapes the game changed during play, so the result ranks with no other. @internal */
  retuned = false;
  /** When `timeLimit` ends the game, or `Infinity`. @internal */
  readonly limitMs: number;

  private simulation: Simulation<Required<Options>, State, Live, Event>;
  /** The options as they were given, before the game resolved them. */
  private readonly given: Values;
  private openingOptions: Required<Options>;
  private readonly autoplay: boolean;
  private bots: { player: number; bot: Bot }[] = [];
  private log: InputLog | null;
  private currentStatus: Status = 'ready';
  private assisted: boolean;
  /** The part of a millisecond that `advance` has not yet let pass. */
  private fractionMs = 0;

  constructor(
    game: Game<Options, State, Action, Live, Event>,
    options?: NoInfer<Options> & { autoplay?: boolean },
  );
  /** For replaying: the options are resolved already, and no bot plays. @internal */
  constructor(game: Game<Options, State, Action, Live, Event>, options: Required<Options>, replaying: true);
  constructor(game: Game<Options, State, Action, Live, Event>, options: unknown = {}, replaying = false) {
    if (!game?.rules)
      throw optionError('game', 'must be snake, tetris, trafficJam or from defineRules', game);
    const { autoplay, ...given } = replaying
      ? (options as Values)
      : readOptions({ ...game.options, autoplay: flagOption } as OptionTable, options);
    const checked = given as Required<Options>;
    this.game = game;
    this.given = given;
    this.openingOptions = replaying ? checked : game.resolve(checked, false);
    this.players = game.players(this.openingOptions);
    this.simulation = new Simulation(game.name, game.rules, this.openingOptions);
    this.limitMs = 1000 * ((this.openingOptions as CommonOptions).timeLimit ?? Infinity);
    this.assisted = this.autoplay = !!autoplay;
    this.log = autoplay ? null : new InputLog();
    if (this.autoplay) this.addBot(1);
    if (this.hasRivalBot && !replaying) this.addBot(2);
  }

  get status(): Status {
    return this.currentStatus;
  }

  /** Player 1's: apples eaten, points, or moves made. */
  get score(): number {
    return this.simulation.score(1);
  }

  /** A snapshot in plain data, which the caller may keep or change. */
  get state(): State {
    return this.simulation.view();
  }

  /** The state itself, uncopied, for painters and bots. Never change it. */
  get liveState(): Live {
    return this.simulation.state;
  }

  /** The options in force now. Never change them: use `set`. */
  get options(): Required<Options> {
    return this.simulation.context.options;
  }

  /** Game time, in whole milliseconds from the start. It leaves out pauses. */
  get timeMs(): number {
    return this.simulation.context.timeMs;
  }

  get level(): number {
    return this.game.rules.level?.(this.liveState) ?? 1;
  }

  /** Counts Snake's ticks, Tetris's locks and Traffic Jam's moves. It never falls. */
  get steps(): number {
    return this.simulation.steps;
  }

  /** What the game asks for and how much of it has been reached, or null. */
  get goal(): Goal | null {
    return this.game.rules.goal?.(this.liveState) ?? null;
  }

  /** Null until the game is over. */
  get result(): Result | null {
    if (this.currentStatus !== 'over') return null;
    const { won, reason } = this.simulation.ending ?? this.judgeTimeLimit();
    return { won, reason, durationMs: this.timeMs, assisted: this.assisted };
  }

  /** The game so far. Null with `autoplay`, and past the limits of the format. */
  get recording(): Recording | null {
    return (
      this.log && {
        format: FORMAT,
        game: this.game.name,
        options: this.recordedOptions,
        inputs: this.inputsFrom(0),
        durationMs: this.timeMs,
      }
    );
  }

  /** A copy of the opening options, as the recording holds them. @internal */
  get recordedOptions(): Values {
    return copyJson(recordedOptions(this.game.options, this.openingOptions));
  }

  /** How many inputs the recording holds, or null if there is none. @internal */
  get inputCount(): number | null {
    return this.log?.length ?? null;
  }

  /** A copy of the recording's inputs from `index` on, at no cost for the earlier ones. @internal */
  inputsFrom(index: number): RecordedInput[] {
    return this.log?.list(index) ?? [];
  }

  /** How often the rules have ticked. @internal */
  get ticks(): number {
    return this.simulation.ticks;
  }

  /** Game time until something happens without any input, or `Infinity`. @internal */
  get waitMs(): number {
    if (this.currentStatus !== 'playing') return Infinity;
    return Math.max(0, Math.min(this.dueMs, this.limitMs) - this.timeMs);
  }

  /** Player 2 is the computer's. @internal */
  get hasRivalBot(): boolean {
    return this.players === 2 && this.given.rival === 'bot';
  }

  start(): void {
    if (this.changeStatus('ready', 'start', 'playing')) this.endChange(this.beginChange(), true);
  }

  /** Stops the clock, releases held actions and drops pending turns. */
  pause(): void {
    if (!this.changeStatus('playing', 'pause', 'paused')) return;
    const before = this.beginChange();
    this.simulation.pause();
    this.endChange(before);
  }

  resume(): void {
    this.changeStatus('paused', 'resume', 'playing');
  }

  /** Taps an action, and says whether the rules accepted it. The first that they accept starts the match. */
  input(action: Action): boolean {
    return this.take('tap', action);
  }

  /** Like `input`, but the action stays held, and repeats where the rules say so. */
  press(action: Action): boolean {
    return this.take('press', action);
  }

  release(action: Action): void {
    this.take('release', action);
  }

  /** Changes the options that may change during a game, such as `speed`. Null gives an option its default. */
  set(changes: { [Name in keyof Options]?: Options[Name] | null }): void {
    const table = this.game.options as OptionTable;
    const values = readOptions(pickOptions(table, table, ({ live }) => live) as OptionTable, changes);
    const current = this.options as Values;
    const names = Object.keys(changes).filter(
      (name) => Object.hasOwn(values, name) && values[name] !== current[name],
    );
    if (!names.length || this.currentStatus === 'over') return;
    const changed = Object.fromEntries(names.map((name) => [name, values[name]]));
    const options = { ...this.options, ...changed };
    if (this.currentStatus === 'ready') return this.changeOpeningOptions(options);
    this.record('set', changed);
    this.retuned ||= names.some((name) => !table[name].personal);
    const before = this.beginChange();
    this.simulation.changeOptions(options);
    this.endChange(before);
  }

  /** Lets game time pass. A fraction of a millisecond is carried, so how time is cut changes nothing. */
  advance(ms: number): void {
    if (!(Number.isFinite(ms) && ms >= 0)) throw optionError('ms', 'must be a finite number from 0 up', ms);
    if (this.currentStatus !== 'playing') return;
    const { context } = this.simulation;
    const wholeMs = Math.floor(this.fractionMs + ms + ROUNDING_SLACK_MS);
    this.fractionMs += ms - wholeMs;
    const untilMs = context.timeMs + wholeMs;
    for (let waitMs = this.waitMs; waitMs <= untilMs - context.timeMs; waitMs = this.waitMs) {
      context.timeMs += waitMs;
      if (Math.min(this.simulation.dueMs, this.limitMs) <= context.timeMs) {
        this.endChange(this.beginChange());
      }
      this.runBots();
    }
    if (this.currentStatus === 'playing') context.timeMs = untilMs;
    if (context.timeMs > MAX_DURATION_MS) this.log = null;
  }

  /**
   * Starts the match if need be, and advances it to the end of its next step: a Snake tick, a Tetris lock or a
   * `tick`. Returns false if no step came, because the game is paused, is over or waits for an input.
   */
  step(): boolean {
    const { steps, ticks } = this;
    this.start();
    while (this.steps === steps && this.currentStatus === 'playing' && this.dueMs < Infinity) {
      if (this.ticks - ticks > MAX_TICKS) {
        throw rulesError(this.game.name, `steps has not risen in ${MAX_TICKS} ticks. Count up, or remove it`);
      }
      this.advance(this.waitMs);
    }
    return this.steps > steps;
  }

  /** An independent match in the same state, with the same future and the same recording so far. */
  clone(): Match<Options, State, Action, Live, Event> {
    const copy = shallowCopy(this);
    copy.observer = undefined;
    copy.simulation = this.simulation.clone();
    copy.log = this.log && this.log.clone();
    copy.bots = this.bots.map(({ player, bot }) => ({ player, bot: bot.clone(copy) }));
    return copy;
  }

  /** Plays an action from a recording, which holds a bot's too, and those that `input` would now drop. @internal */
  replay(kind: ActionKind, given: unknown): void {
    const { player, action } = this.readAction(given);
    this.act(kind, player, action);
  }

  /** Spares the memory of a recording that nobody will ask for. @internal */
  stopRecording(): void {
    this.log = null;
  }

  /** A hint or a solution was shown. @internal */
  assist(): void {
    if (this.assisted || this.currentStatus === 'over') return;
    this.assisted = true;
    this.record('assist');
  }

  /** A new bot for a player. It does not play until it is handed to `addBot`. @internal */
  createBot(player: number): Bot {
    const { name, bots, realTime } = this.game;
    const definition = player === 1 ? bots.autoplay : bots.rival;
    if (!definition) {
      const role = player === 1 ? 'autoplay' : 'rival';
      throw new GameError('bad-option', `${name} has no ${role} bot. Its rules need bots.${role}`);
    }
    return createBot(definition, this, { player, given: this.given as Required<Options>, realTime });
  }

  /** @internal */
  addBot(player: number, bot = this.createBot(player)): void {
    this.bots.push({ player, bot });
  }

  /** When the rules or a bot next act. */
  private get dueMs(): number {
    let { dueMs } = this.simulation;
    for (const { bot } of this.bots) dueMs = Math.min(dueMs, Math.ceil(bot.dueMs));
    return dueMs;
  }

  /** Alone, running out of time loses. Of two players, the one with the higher score wins. */
  private judgeTimeLimit(): Ending {
    if (this.players === 1) return { won: false, reason: 'time' };
    const lead = this.simulation.score(1) - this.simulation.score(2);
    return { won: lead > 0, reason: lead ? 'time' : 'draw' };
  }

  /** A change before the start is not recorded, so the state must be as if the game had been made with it. */
  private changeOpeningOptions(options: Required<Options>): void {
    const { name, rules } = this.game;
    this.openingOptions = options;
    if (rules.optionsChanged) return this.simulation.changeOptions(options);
    this.simulation = new Simulation(name, rules, options);
    this.bots = this.bots.map(({ player }) => ({ player, bot: this.createBot(player) }));
  }

  private readAction(given: unknown): { player: number; action: string } {
    const split = this.players === 2 && typeof given === 'string' ? splitAction(given) : null;
    const action = this.game.readAction(split ? split.action : given);
    if (!action) throw new GameError('bad-action', `${this.game.name} has no action ${quote(given)}`);
    return { player: split ? split.player : 1, action };
  }

  /** Takes an action from a caller, who may play for anyone but a rival bot. */
  private take(kind: ActionKind, given: unknown): boolean {
    const { player, action } = this.readAction(given);
    const { rules } = this.game;
    if (player === 2 && this.hasRivalBot) return false;
    if (kind === 'release') {
      if (this.currentStatus !== 'playing' || !rules.release) return false;
    } else if (rules.ignores?.(this.liveState, action, player)) return false;
    if (this.currentStatus === 'ready') {
      if (this.refusesFirst(kind, player, action)) return false;
      this.start();
    }
    // Bots that are due go first, so that what they have seen follows from the recording alone.
    this.runBots();
    return this.act(kind, player, action);
  }

  /** Tries a first action on a copy, since one that the rules refuse must not start the game. */
  private refusesFirst(kind: ActionKind, player: number, action: string): boolean {
    const trial = this.simulation.clone();
    trial.runTicks();
    return !trial.ending && !trial.act(kind, player, action);
  }

  private act(kind: ActionKind, player: number, action: string): boolean {
    this.start();
    if (this.currentStatus !== 'playing') return false;
    // Refused actions are recorded too: in Snake a refused turn cancels the one before it.
    this.record(kind, spellAction(player, action));
    const before = this.beginChange();
    const accepted = this.simulation.act(kind, player, action);
    this.endChange(before);
    return accepted;
  }

  /** Lets the bots make every decision that is due by now. */
  private runBots(): void {
    for (let count = 0; this.bots.length && this.currentStatus === 'playing'; count++) {
      const due = this.bots.find(({ bot }) => bot.dueMs <= this.timeMs);
      if (!due) return;
      checkDecisions(this.game.name, count, this.timeMs);
      const chosen = due.bot.decide(this.timeMs);
      if (!chosen) continue;
      const action = this.game.readAction(chosen);
      if (!action) throw rulesError(this.game.name, `a bot chose ${quote(chosen)}, which is not in actions`);
      this.act('tap', due.player, action);
    }
  }

  private changeStatus(from: Status, kind: InputKind, to: Status): boolean {
    if (this.currentStatus !== from) return false;
    this.currentStatus = to;
    this.record(kind);
    return true;
  }

  /** Notes what the observer's events are worked out from. Without an observer it costs nothing. */
  private beginChange(): Before | null {
    if (this.observer)
      return { score: this.score, steps: this.steps, events: this.simulation.collectEvents() };
    this.simulation.dropEvents();
    return null;
  }

  /** Runs every due tick before the observer hears, so that an input never falls between two. */
  private endChange(before: Before | null, started = false): void {
    const { simulation } = this;
    simulation.runTicks();
    if (simulation.ticks > MAX_TICKS) this.log = null;
    const isOver = !!simulation.ending || this.timeMs >= this.limitMs;
    if (isOver) this.currentStatus = 'over';
    if (!before) return;

    simulation.dropEvents();
    const events: MatchEvent<Event>[] = started ? [{ type: 'start' }] : [];
    for (const event of before.events) events.push({ type: 'rules', event: event as Event });
    const { score, steps } = this;
    if (score !== before.score) events.push({ type: 'score', delta: score - before.score });
    for (let step = before.steps; step < steps; step++) events.push({ type: 'step' });
    if (isOver) events.push({ type: 'over' });
    if (events.length) this.observer?.(events);
  }

  private record(kind: InputKind, argument?: unknown): void {
    if (this.log?.length === MAX_INPUTS) this.log = null;
    this.log?.add(this.timeMs, kind, argument);
  }
}
