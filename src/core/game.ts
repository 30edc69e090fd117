import type { OptionTable } from './options.js';

/** The tag name of a game's element, which also names the game in events and recordings. */
export type GameName = 'snake-game' | 'tetris-game' | 'traffic-jam';

export type Status = 'ready' | 'playing' | 'paused' | 'over';

/** How a game ended. */
export interface Result {
  won: boolean;
  reason: 'wall' | 'self' | 'full' | 'top-out' | 'goal' | 'solved' | 'time' | 'pieces' | 'knockout' | 'draw';
  /** Game time, which leaves out pauses. */
  durationMs: number;
  /** An autopilot, a hint or a shown solution helped. */
  assisted: boolean;
}

export type Ending = Pick<Result, 'won' | 'reason'>;

/** What the `goal` option asks for, and how much of it has been reached. */
export interface Goal {
  name: string;
  count: number;
  reached: number;
}

/**
 * The rules of one game in play. `Match` owns the clock, the status and the recording. It passes game time in,
 * as whole milliseconds from 0, and calls nothing but `snapshot` once there is an `ending`.
 */
export interface Engine<Options = object, State = unknown, Action = unknown> {
  readonly score: number;
  readonly level: number;
  /** Counts Snake's ticks, Tetris's locks and Traffic Jam's moves. It never falls. */
  readonly steps: number;
  readonly ending: Ending | null;
  readonly goal?: Goal | null;
  /** When the rules next act by themselves, or `Infinity`. */
  readonly dueMs: number;
  /** Does what was due at `dueMs`. It is called again for as long as `dueMs` has been reached. */
  runTimers(nowMs: number): void;
  /** Says whether the rules accepted the action. */
  tap(action: Action, nowMs: number): boolean;
  /** Without this method, a press is a tap. */
  press?(action: Action, nowMs: number): boolean;
  release?(action: Action, nowMs: number): void;
  /** The game was paused: releases held actions and drops pending ones. */
  letGo?(nowMs: number): void;
  /** A live option changed. */
  tune?(options: Required<Options>, nowMs: number): void;
  /** Plain JSON that shares nothing with the engine. */
  snapshot(): State;
}

/** Plays by tapping the same actions as a player. It only reads the engine. */
export interface Autopilot<Action = unknown> {
  /** When it next wants to act, or `Infinity`. A time in the past means now. */
  readonly dueMs: number;
  /** Chooses an action, or none for now, and moves `dueMs` on. */
  decide(nowMs: number): Action | null;
}

/** The computer players of a game. Each gets the options as they were asked for, before `resolve`. */
export interface Bots<Options = object, Action = unknown, Rules = Engine> {
  /** Plays the first side. */
  autopilot(engine: Rules, options: Required<Options>): Autopilot<Action>;
  /** Plays the second side, by actions spelt like `2:left`. */
  rival?(engine: Rules, options: Required<Options>): Autopilot<Action>;
}

/** One of `snake`, `tetris` and `trafficJam`, to hand to `Match` or `verify`. */
export interface Game<Options = object, State = unknown, Action = unknown> {
  readonly name: GameName;
  /** Never set. It keeps the games' types apart in the published declarations, which lack the members below. */
  // `action` is a method so that a game that has gained actions still fits a type that names the earlier ones.
  readonly types?: { options: Options; state: State; action(action: Action): void };
  /** @internal */
  readonly options: OptionTable<Options>;
  /**
   * Settles what checked options leave open, such as the size that a board fixes. Resolving its own result
   * changes nothing. Options that are `recorded` have been resolved before, and get no costly work.
   * @internal
   */
  resolve(options: Required<Options>, recorded: boolean): Required<Options>;
  /**
   * The action in the spelling that the engine and recordings use, or null if the game has no such action.
   * @internal
   */
  readAction(action: unknown): Action | null;
  /** @internal */
  createEngine(options: Required<Options>): Engine<Options, State, Action>;
  /** Left out where they load late, or where a recording holds their moves. @internal */
  readonly bots?: Bots<Options, Action>;
}

/** A game without its bots, which keeps the type of its engine. */
export interface GameRules<Options, State, Action, Rules extends Engine<Options, State, Action>> extends Game<
  Options,
  State,
  Action
> {
  createEngine(options: Required<Options>): Rules;
}

export function withBots<Options, State, Action, Rules extends Engine<Options, State, Action>>(
  rules: GameRules<Options, State, Action, Rules>,
  bots: Bots<Options, Action, Rules>,
): Game<Options, State, Action> {
  return { ...rules, bots };
}
