import type { Bots } from './bots.js';
import type { OptionTable } from './options.js';
import type { RulesEvent, StateRules } from './state-rules.js';

export type { Ending, Goal, Result, RulesEvent } from './state-rules.js';

/** The tag name of a game's element, which also names the game in events and recordings. */
export type GameName = 'snake-game' | 'tetris-game' | 'traffic-jam' | (string & {});

export type Status = 'ready' | 'playing' | 'paused' | 'over';

/**
 * A game's rules, ready to hand to `Match` or `verify`. `defineRules` makes one.
 * `State` is what `match.state` gives, and `Live` is what the rules change in place.
 */
export interface Game<
  Options = object,
  State = unknown,
  Action = unknown,
  Live = unknown,
  Event = RulesEvent,
> {
  readonly name: GameName;
  /** One player's actions. It is empty where they cannot be listed, as in Traffic Jam. */
  readonly actions: readonly string[];
  /** Whether the game moves on by itself as time passes. */
  readonly realTime: boolean;
  /** Never set. It keeps the games' types apart in the published declarations, which lack the members below. */
  readonly types?: {
    options: Options;
    state: State;
    live: Live;
    event: Event;
    // A method, so that a game that has gained actions still fits a type that names the earlier ones.
    action(action: Action): void;
  };
  /** @internal */
  readonly options: OptionTable<Options>;
  /** @internal */
  readonly rules: StateRules<Required<Options>, State, string, Live, Event>;
  /** @internal */
  readonly bots: Bots<Required<Options>, string, Live>;
  /** @internal */
  resolve(options: Required<Options>, recorded: boolean): Required<Options>;
  /** One player's action as the rules and recordings spell it, or null if there is none such. @internal */
  readAction(given: unknown): string | null;
  /** @internal */
  players(options: Required<Options>): 1 | 2;
}
