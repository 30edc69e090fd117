import { spellAction } from '../../core/players.js';
import { ICONS } from '../ui/icons.js';

/** For each action, the `KeyboardEvent.code` of its keys. A code names a key by its place, in any layout. */
export type Keys = Record<string, string[]>;

/** How a game is played on each device. Actions called `up`, `down`, `left` and `right` need no entries. */
export interface Controls {
  /**
   * The default is the arrows and WASD for directions, P and Escape for `pause`, and R for `restart`. In a game for one
   * that lists no keys, the other actions get Space, X, Z, C and V.
   */
  keys?: Keys;
  /** The second player's keys, when two people play. By default the first gets WASD and the second the arrows. */
  secondKeys?: Keys;
  /** The on-screen buttons, each with an SVG path on a grid of 24 by 24. By default, every action has one. */
  buttons?: Record<string, string>;
  /** Actions by button index in the standard gamepad layout. By default, directions are on the d-pad. */
  gamepad?: Record<number, string>;
  /** The key help before a game: each label with the actions whose keys it shows. */
  legend?: Record<string, string[]>;
  /** Tells sets of default keys apart, where they differ by option. A player's own keys are stored for each set. */
  name?: string;
}

/** Controls with every default filled in. The second player's actions are spelt as `input()` takes them. */
export type Scheme = Required<Omit<Controls, 'secondKeys'>>;

export const DIRECTIONS = ['left', 'up', 'down', 'right'];

const DIRECTION_KEYS: Keys = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
};
const ACTION_KEYS = ['Space', 'KeyX', 'KeyZ', 'KeyC', 'KeyV'];

/** The left stick counts as the d-pad, buttons 12 to 15. */
const GAMEPAD: Record<number, string> = {
  0: 'confirm',
  8: 'restart',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
/** The face and shoulder buttons, in the order in which a game's other actions get them. */
const ACTION_BUTTONS = [0, 1, 2, 3, 4, 5];

function tableOf<Value>(names: readonly string[], valueOf: (name: string) => Value): Record<string, Value> {
  return Object.fromEntries(names.map((name) => [name, valueOf(name)]));
}

function forSecondPlayer<Value>(table: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(table).map(([action, value]) => [spellAction(2, action), value]));
}

function keysOfOtherActions(actions: readonly string[]): Keys {
  const others = actions.filter((action) => !DIRECTIONS.includes(action));
  return Object.fromEntries(others.map((action, i) => [action, ACTION_KEYS.slice(i, i + 1)]));
}

function keysFor(controls: Controls, actions: readonly string[], twoPeople: boolean): Keys {
  const given = controls.keys ?? (twoPeople ? {} : keysOfOtherActions(actions));
  const pick = (index: number) => (action: string) => DIRECTION_KEYS[action]?.slice(index, index + 1) ?? [];
  const defaults = tableOf(actions, twoPeople ? pick(1) : (action): string[] => DIRECTION_KEYS[action] ?? []);
  const missing = Object.entries(defaults).filter(([action, codes]) => codes.length && !(action in given));
  const { pause, restart, ...first } = { ...Object.fromEntries(missing), ...given };
  const second = twoPeople ? forSecondPlayer(controls.secondKeys ?? tableOf(actions, pick(0))) : {};
  const taken = Object.values({ ...first, ...second }).flat();
  const free = (codes: string[]): string[] => codes.filter((code) => !taken.includes(code));
  return {
    ...first,
    ...second,
    pause: pause ?? free(['KeyP', 'Escape']),
    // R lies next to the first player's hand.
    restart: restart ?? free([twoPeople ? 'Backspace' : 'KeyR']),
  };
}

export function resolveControls(controls: Controls, actions: readonly string[], twoPeople: boolean): Scheme {
  const directions = DIRECTIONS.filter((direction) => actions.includes(direction));
  const others = actions.filter((action) => !DIRECTIONS.includes(action));
  const icons: Record<string, string> = ICONS;
  const buttons = controls.buttons ?? tableOf([...directions, ...others], (action) => icons[action] ?? '');
  // Two people can share a screen only if each needs one thumb.
  const secondButtons = twoPeople && !others.length ? forSecondPlayer(buttons) : {};
  const padActions = Object.fromEntries(
    others.slice(0, ACTION_BUTTONS.length).map((action, i) => [ACTION_BUTTONS[i], action]),
  );
  return {
    name: `${controls.name ?? 'any'}:${twoPeople ? 2 : 1}`,
    keys: keysFor(controls, actions, twoPeople),
    buttons: { ...buttons, ...secondButtons },
    gamepad: { ...GAMEPAD, ...(controls.gamepad ?? padActions) },
    legend: controls.legend ?? {
      ...(directions.length && { move: directions }),
      ...tableOf(others, (action) => [action]),
    },
  };
}
