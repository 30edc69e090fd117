import { copyPlainState, shallowCopy } from './copy.js';
import { quote, rulesError, type GameError } from './errors.js';
import type { Game } from './game.js';
import type { CommonOptions } from './options.js';
import { Random } from './random.js';
import type { Ending, InputContext, StateRules } from './state-rules.js';

export type ActionKind = 'tap' | 'press' | 'release';

/** Lets sums of fractions, such as 1000 / 144, count as whole milliseconds in spite of rounding. */
export const ROUNDING_SLACK_MS = 1e-6;

/** Rules that tick more often than this in one millisecond are taken to be stuck. */
const MAX_TICKS_AT_ONCE = 1000;

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/**
 * One game's state, and the only caller of its rules. It checks what they return, so that a mistake in them gives
 * an error and not a hang. `Match` adds the status, the recording and the bots.
 */
export class Simulation<Options, State, Live, Event> {
  state: Live;
  /** Handed to the rules. It holds the time, the options in force and the random generator. */
  context: Writable<InputContext<Options, Event>>;
  ticks = 0;
  /** When the next tick is due, in whole milliseconds, or `Infinity`. */
  dueMs = Infinity;
  ending: Ending | null = null;

  private readonly name: string;
  private readonly rules: StateRules<Options, State, string, Live, Event>;
  /** What the rules have emitted, at first in `init`. While it is null, events are dropped. */
  private events: Event[] | null = [];
  private acceptedInputs = 0;
  /** `dueMs` as the rules gave it, fraction and all. */
  private exactDueMs = Infinity;

  constructor(name: Game['name'], rules: StateRules<Options, State, string, Live, Event>, options: Options) {
    this.name = name;
    this.rules = rules;
    this.context = this.createContext(options, new Random((options as Required<CommonOptions>).seed), 0);
    this.state = rules.init(this.context);
    if (typeof this.state !== 'object' || !this.state) {
      throw this.mistake(`init must return the state as an object, not ${quote(this.state)}`);
    }
    // State that cannot be copied is reported now, and not at the first save or replay.
    if (!rules.copy) this.copyState();
    this.score(1);
    this.readOutcome();
  }

  get steps(): number {
    const { rules } = this;
    if (!rules.steps) return rules.tick ? this.ticks : this.acceptedInputs;
    const steps = rules.steps(this.state);
    if (!Number.isInteger(steps)) throw this.mistake(`steps must return a whole number, not ${quote(steps)}`);
    return steps;
  }

  score(player: number): number {
    const score = this.rules.score(this.state, player);
    if (!Number.isFinite(score)) throw this.mistake(`score must return a number, not ${quote(score)}`);
    return score;
  }

  view(): State {
    return this.rules.view ? this.rules.view(this.state) : (this.copyState() as unknown as State);
  }

  /** The list to which the rules' events are added from now on. */
  collectEvents(): Event[] {
    return (this.events ??= []);
  }

  dropEvents(): void {
    this.events = null;
  }

  /** Returns whether the rules accepted the action. */
  act(kind: ActionKind, player: number, action: string): boolean {
    const { rules, state, context } = this;
    context.player = player;
    let accepted = true;
    if (kind === 'release') rules.release?.(state, action, context);
    else {
      const isPress = kind === 'press' && !!rules.press;
      accepted = isPress ? rules.press!(state, action, context) : rules.input(state, action, context);
      if (typeof accepted !== 'boolean') {
        throw this.mistake(
          `${isPress ? 'press' : 'input'} must return true if it accepts the action and false if not, not ${quote(accepted)}`,
        );
      }
      if (accepted) this.acceptedInputs++;
    }
    this.readOutcome();
    return accepted;
  }

  pause(): void {
    this.rules.pause?.(this.state, this.context);
    this.readOutcome();
  }

  changeOptions(options: Options): void {
    this.context.options = options;
    if (this.ending) return;
    this.rules.optionsChanged?.(this.state, this.context);
    this.readOutcome();
  }

  /** Runs every tick that is due by now. */
  runTicks(): void {
    const { context } = this;
    for (let count = 1; this.dueMs <= context.timeMs; count++) {
      const wasDueMs = this.exactDueMs;
      this.rules.tick!(this.state, context);
      this.ticks++;
      this.readOutcome();
      if (this.exactDueMs <= wasDueMs || count > MAX_TICKS_AT_ONCE) {
        throw this.mistake(
          `dueMs does not advance: it is ${this.exactDueMs} after the tick at ${context.timeMs} ms. ` +
            'It is a time since the start, not a delay, so tick has to move it on, as in state.nextMs += 200',
        );
      }
    }
  }

  clone(): Simulation<Options, State, Live, Event> {
    const { options, random, timeMs } = this.context;
    const copy = shallowCopy(this);
    copy.state = this.copyState();
    copy.context = copy.createContext(options, random.clone(), timeMs);
    copy.events = this.events && [...this.events];
    return copy;
  }

  private createContext(options: Options, random: Random, timeMs: number): InputContext<Options, Event> {
    return { options, random, timeMs, emit: (event) => void this.events?.push(event), player: 1 };
  }

  private copyState(): Live {
    if (!this.rules.copy) return copyPlainState(this.name, this.state);
    const copy = this.rules.copy(this.state);
    if (!copy || copy === this.state) throw this.mistake('copy must return a new object');
    return copy;
  }

  /** Asks the rules, once after each change, whether the game is over and when it next ticks. */
  private readOutcome(): void {
    const { rules, state } = this;
    const ending = rules.ending(state) ?? null;
    if (ending !== null && (typeof ending.won !== 'boolean' || typeof ending.reason !== 'string')) {
      throw this.mistake(
        `ending must return null, or an object like { won: false, reason: "missed" }, not ${quote(ending)}`,
      );
    }
    const dueMs = rules.dueMs && !ending ? rules.dueMs(state) : Infinity;
    if (typeof dueMs !== 'number' || Number.isNaN(dueMs)) {
      throw this.mistake(`dueMs must return a time in milliseconds, or Infinity, not ${quote(dueMs)}`);
    }
    this.ending = ending;
    this.exactDueMs = dueMs;
    this.dueMs = Math.ceil(dueMs - ROUNDING_SLACK_MS);
  }

  private mistake(cause: string): GameError {
    return rulesError(this.name, cause);
  }
}
