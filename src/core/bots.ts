import { shallowCopy } from './copy.js';
import { rulesError } from './errors.js';
import type { CommonOptions } from './options.js';
import { Random } from './random.js';

/** What a bot may read of its match. */
export interface BotView<Options, Live> {
  readonly liveState: Live;
  readonly options: Options;
  readonly timeMs: number;
  readonly steps: number;
}

/** A computer player with a memory and a pace of its own. It only reads the state. */
export interface Bot<Action = string, Live = unknown, Options = unknown> {
  /** The game time at which it next wants to decide, or `Infinity`. A time in the past means now. */
  readonly dueMs: number;
  /** Chooses an action, or none for now, and moves `dueMs` on. */
  decide(timeMs: number): Action | null;
  /** An independent bot that goes on in a copy of the match exactly as this one would. */
  clone(match: BotView<Options, Live>): Bot<Action, Live, Options>;
}

export interface BotContext<Options> {
  options: Options;
  /** The bot's own source of chance, apart from the rules'. */
  random: Random;
  timeMs: number;
  player: number;
}

/**
 * A computer player. The simple kind is a function that returns an action or null, and is asked at the start and
 * after each step. The other kind creates a `Bot`, and gets the options as they were given, before `resolve`.
 */
export type BotDefinition<Options, Action, Live> =
  // Written as a method, so that a particular game still fits a type for any game.
  | { choose(state: Live, context: BotContext<Options>): Action | null }['choose']
  | { create(match: BotView<Options, Live>, given: Options): Bot<Action, Live, Options> };

export interface Bots<Options, Action, Live> {
  /** Plays player 1, with `autoplay`. */
  autoplay?: BotDefinition<Options, Action, Live>;
  /** Plays player 2, with `rival: 'bot'`. */
  rival?: BotDefinition<Options, Action, Live>;
}

const MAX_DECISIONS_AT_ONCE = 10_000;

/** Throws if bots have decided so often in one millisecond that they must be stuck. */
export function checkDecisions(gameName: string, count: number, timeMs: number): void {
  if (count <= MAX_DECISIONS_AT_ONCE) return;
  throw rulesError(gameName, `a bot never lets time pass after ${timeMs} ms. Move its dueMs on in decide`);
}

/** In a game without a clock, a bot waits this long at speed 1, so that people can follow its moves. */
const TURN_DELAY_MS = 500;

/** Asks a function for one action at each step. */
class StepBot<Options, Live> implements Bot<string, Live, Options> {
  private random: Random;
  private seenSteps = -1;
  private chooseAtMs = Infinity;

  constructor(
    private match: BotView<Options, Live>,
    private player: number,
    private choose: (state: Live, context: BotContext<Options>) => string | null,
    private delayMs: number,
  ) {
    this.random = new Random(`bot ${player} ${(match.options as CommonOptions).seed}`);
  }

  get dueMs(): number {
    return this.seenSteps === this.match.steps ? this.chooseAtMs : 0;
  }

  decide(timeMs: number): string | null {
    const { liveState, options, steps } = this.match;
    if (this.seenSteps !== steps) {
      this.seenSteps = steps;
      this.chooseAtMs = timeMs + Math.round(this.delayMs / (options as CommonOptions).speed!);
    }
    if (timeMs < this.chooseAtMs) return null;
    this.chooseAtMs = Infinity;
    return this.choose(liveState, { options, random: this.random, timeMs, player: this.player }) ?? null;
  }

  clone(match: BotView<Options, Live>): StepBot<Options, Live> {
    const copy = shallowCopy(this);
    copy.match = match;
    copy.random = this.random.clone();
    return copy;
  }
}

export function createBot<Options, Live>(
  definition: BotDefinition<Options, string, Live>,
  match: BotView<Options, Live>,
  { player, given, realTime }: { player: number; given: Options; realTime: boolean },
): Bot {
  return typeof definition === 'function'
    ? new StepBot(match, player, definition, realTime ? 0 : TURN_DELAY_MS)
    : definition.create(match, given);
}
