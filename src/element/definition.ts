import type { Game } from '../core/game.js';
import type { Match } from '../core/match.js';
import type { OptionTable, Values } from '../core/options.js';
import { spellAction } from '../core/players.js';
import type { Colors } from './canvas/palette.js';
import { resolveControls, type Controls, type Scheme } from './input/controls.js';
import type { OnlinePlay } from './online/online-play.js';
import { attributesFor, roomOption } from './settings/attributes.js';
import type { Labels } from './ui/labels.js';

/** Rules from `defineRules`, whatever their options and state. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- No other type fits both what rules take and what they give.
export type AnyRules = Game<any, any, any, any, any>;

type TypesOf<Rules extends AnyRules> = NonNullable<Rules['types']>;

export type OptionsOf<Rules extends AnyRules> = Required<TypesOf<Rules>['options']>;
/** The snapshot that a page reads. */
export type StateOf<Rules extends AnyRules> = TypesOf<Rules>['state'];
/** The state that the rules work on. */
export type LiveStateOf<Rules extends AnyRules> = TypesOf<Rules>['live'];
export type ActionOf<Rules extends AnyRules> = Parameters<TypesOf<Rules>['action']>[0];
export type EventOf<Rules extends AnyRules> = TypesOf<Rules>['event'];

/** A match under these rules. */
export type MatchOf<Rules extends AnyRules> = Match<
  OptionsOf<Rules>,
  StateOf<Rules>,
  ActionOf<Rules>,
  LiveStateOf<Rules>,
  EventOf<Rules>
>;

/** A function of a game's options. As the type of a method, it lets one game's definition count as any game's. */
type FromOptions<Rules extends AnyRules, Value> = { get(options: OptionsOf<Rules>): Value }['get'];

/** What all elements of one tag have in common. */
export interface GameDefinition<Rules extends AnyRules = AnyRules> {
  rules: Rules;
  /** Keys, on-screen buttons and gamepad buttons. A function gets the options of the game on the board. */
  controls?: Controls | FromOptions<Rules, Controls>;
  colors?: Colors;
  /** The game's own English texts: `name`, `help`, `touch-help`, and one for each action, option and figure. */
  labels?: Labels;
  /** The natural size of a cell in CSS px. The default is 32. */
  cellSize?: number | FromOptions<Rules, number>;
  /** With `onlinePlay`, a game for two has `room`, and offers Play online. */
  online?: OnlinePlay;
  /** Attributes besides the rules' options, or in place of them. One that is null is left out. @internal */
  attributes?: Record<string, OptionTable[string] | null>;
  /** What a player may set on any page. @internal */
  preferences?: OptionTable;
  /** The commands that keys can be bound to, if they are not the rules' actions. @internal */
  commands?: string[];
  /** What `disallow` takes besides the words of all games. @internal */
  disallowable?: string[];
}

/** Throws an error that says what to change. An option must not hide one of the base class's `members`. @internal */
export function checkDefinition(
  className: string,
  definition: GameDefinition | undefined,
  members: object,
): void {
  if (!definition?.rules?.rules) {
    throw new TypeError(`${className} needs a static definition whose rules come from defineRules`);
  }
  const shared = attributesFor({ options: {}, cellSizePx: 1, commands: [] });
  const taken = Object.keys(definition.rules.options).find(
    (name) => Object.hasOwn(shared, name) || Object.hasOwn(members, name),
  );
  if (taken)
    throw new TypeError(`Rename the option ${taken} of ${className}: every game element has that name`);
}

/** The options, and the attributes that every element has. @internal */
export function attributesOf(definition: GameDefinition): OptionTable {
  const { rules, cellSize = 32, attributes, disallowable } = definition;
  const players = 'rival' in rules.options ? [1, 2] : [1];
  const actions = players.flatMap((player) => rules.actions.map((action) => spellAction(player, action)));
  const all = Object.entries({ ...(rules.options as OptionTable), ...attributes });
  const options: OptionTable = {};
  const others: OptionTable = {};
  for (const [name, option] of all) if (option) (name in rules.options ? options : others)[name] = option;
  if (definition.online) others.room = roomOption;
  const commands = definition.commands ?? [...actions, 'pause', 'restart'];
  return { ...attributesFor({ options, cellSizePx: cellSize, commands, disallowable }), ...others };
}

/** The controls of a game under these options, with every default filled in. @internal */
export function schemeOf({ rules, controls = {} }: GameDefinition, options: Values): Scheme {
  return resolveControls(
    typeof controls === 'function' ? controls(options) : controls,
    rules.actions,
    options.rival === 'human',
  );
}
