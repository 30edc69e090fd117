import type { Bots } from './bots.js';
import { checkDefinition } from './check-definition.js';
import type { Game, GameName } from './game.js';
import { commonOptions, type CommonOptions, type Option, type Values } from './options.js';
import type { ForEitherPlayer } from './players.js';
import type { RulesEvent, StateRules } from './state-rules.js';

/** Every option of a game with its value, given those that the game declares itself. */
export type AllOptions<Own> = Own & Required<CommonOptions>;

/** What `defineRules` takes. */
export interface Rules<Own, Live, Action, State, Event, Players> extends StateRules<
  AllOptions<Own>,
  State,
  Action,
  Live,
  Event
> {
  /** The element's tag name, such as `catch-game`. */
  name: GameName;
  /** What one player can do. */
  actions: readonly Action[];
  /** The game's own options. Every game also has `seed`, `speed` and `timeLimit`. */
  options?: { [Name in keyof Own]: Option<Own[Name]> };
  /** Reads actions that `actions` does not list: returns one in its single spelling, or null if there is none. */
  readAction?(given: unknown): Action | null;
  /**
   * Settles options that depend on each other, or throws a `GameError`. Resolving its own result must change
   * nothing. Options that are `recorded` come from a recording, so they should get no costly work.
   */
  resolve?(options: AllOptions<Own>, recorded: boolean): NoInfer<AllOptions<Own>>;
  /** By default a game is for two while it has a `rival` option that is set. */
  players?(options: AllOptions<Own>): Players;
  bots?: NoInfer<Bots<AllOptions<Own>, Action, Live>>;
}

/** The actions that a match takes: player 2's too, if the game can have one. */
export type MatchAction<Own, Action extends string, Players> = 'rival' extends keyof Own
  ? ForEitherPlayer<Action>
  : 2 extends Players
    ? ForEitherPlayer<Action>
    : Action;

/** Makes a game from its rules. A mistake in them throws a `GameError` that says what to change. */
export function defineRules<
  Live extends object,
  Action extends string,
  Own extends object = object,
  State = Live,
  Event extends { type: string } = RulesEvent,
  Players extends 1 | 2 = 1,
>(
  rules: Rules<Own, Live, Action, State, Event, Players>,
): Game<Partial<Own> & CommonOptions, State, MatchAction<Own, Action, Players>, Live, Event>;
export function defineRules(rules: Rules<Values, object, string, unknown, RulesEvent, 1 | 2>): object {
  checkDefinition(rules);
  const actions = [...rules.actions];
  return {
    name: rules.name,
    actions,
    realTime: !!rules.tick,
    // The game's own come first, in their order, and may replace a common one.
    options: { ...rules.options, ...commonOptions, ...rules.options },
    rules,
    bots: rules.bots ?? {},
    resolve: rules.resolve ?? ((options) => options),
    readAction: (given) => actions.find((action) => action === given) ?? rules.readAction?.(given) ?? null,
    players: rules.players ?? (({ rival }) => (rival ? 2 : 1)),
  } satisfies Game<AllOptions<Values>>;
}
