import type { Random } from './random.js';

/** How a game ended. */
export interface Result {
  won: boolean;
  /** One of the built-in games' reasons, or any word that a game of your own gives. */
  reason:
    | 'wall'
    | 'self'
    | 'full'
    | 'top-out'
    | 'goal'
    | 'solved'
    | 'time'
    | 'pieces'
    | 'knockout'
    | 'draw'
    | 'forfeit'
    | (string & {});
  /** Game time, which leaves out pauses. */
  durationMs: number;
  /** An autopilot, a hint or a shown solution helped. */
  assisted: boolean;
}

/** The rules' verdict on a finished game. In a game for two it is player 1's. */
export type Ending = Pick<Result, 'won' | 'reason'>;

/** What the game asks for, and how much of it has been reached. */
export interface Goal {
  name: string;
  count: number;
  reached: number;
}

/** Something that happened in a game, as plain data. Effects and sounds follow from it. */
export interface RulesEvent {
  type: string;
  [detail: string]: unknown;
}

/** What the rules get besides the state. The object is reused between calls, so do not keep it. */
export interface Context<Options, Event = RulesEvent> {
  readonly options: Options;
  /** The only source of chance. It is seeded, and copied with the match. */
  readonly random: Random;
  /** Game time, in whole milliseconds from 0. */
  readonly timeMs: number;
  /** Reports something that happened. */
  emit(this: void, event: Event): void;
}

export interface InputContext<Options, Event = RulesEvent> extends Context<Options, Event> {
  /** Whose input it is, from 1. */
  readonly player: number;
}

/** What a game for two may add for play in a room. */
export interface OnlineRules<Options, Action, Live> {
  /** Raise it whenever the rules change. A page and a server that differ in it cannot play. By default 1. */
  version?: number;
  /** In a room, these stand in for the options that have their defaults. */
  options?: Partial<Options>;
  /** An action that the server plays for each player at the start, where the game would otherwise wait for one. */
  opening?(state: Live, player: number): Action;
  /**
   * The state with the players swapped, `ending` included. It is only read, so it may share parts with the state.
   * With it, an element shows each player as player 1, and swaps the `player` of events too.
   */
  swap?(state: Live): Live;
}

/** The functions that make, change and read a game's state. None that changes it is called after the ending. */
export interface StateRules<Options, State, Action, Live, Event> {
  /** Returns the state at the start: plain data, unless there is a `copy`. */
  init(context: Context<Options, Event>): Live;
  /** Changes the state, and returns whether the action was accepted. */
  input(state: Live, action: Action, context: InputContext<Options, Event>): boolean;
  score(state: Live, player: number): number;
  /** Null while the game goes on. */
  ending(state: Live): Ending | null;

  /** The game time of the next `tick`, or `Infinity`. A fraction is rounded up. */
  dueMs?(state: Live): number;
  /** Does what was due, and changes the state so that `dueMs` is later than before. */
  tick?(state: Live, context: Context<Options, Event>): void;

  /** Like `input`, for an action that stays held until `release`. Without it, a press is an `input`. */
  press?(state: Live, action: Action, context: InputContext<Options, Event>): boolean;
  release?(state: Live, action: Action, context: InputContext<Options, Event>): void;
  /** Whether to drop a person's action unrecorded, as if it had not been made. */
  ignores?(state: Live, action: Action, player: number): boolean;
  /** The game was paused. Release held actions here, since no `release` comes for them. */
  pause?(state: Live, context: Context<Options, Event>): void;
  /** A live option, such as `speed`, has changed. */
  optionsChanged?(state: Live, context: Context<Options, Event>): void;

  /** By default 1. */
  level?(state: Live): number;
  goal?(state: Live): Goal | null;
  /** Counts the steps so far. By default a step is a tick or, in a game without ticks, an accepted input. */
  steps?(state: Live): number;
  /** An independent copy, for state that is not plain data or that can be copied faster. */
  copy?(state: Live): Live;
  /** What `match.state` gives. It must share nothing with the state. By default it is a copy. */
  view?(state: Live): State;

  online?: NoInfer<OnlineRules<Options, Action, Live>>;
}
