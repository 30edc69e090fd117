import type { Command, Commands, Nav } from './commands.js';
import { Stick } from './stick.js';

/** Commands by button index in the standard layout. The left stick counts as the d-pad, 12 to 15. */
export type PadMap = Record<number, string>;

export const PAD_DEFAULTS: PadMap = {
  0: 'confirm',
  8: 'restart',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

const NAV: Record<number, Nav> = { 0: 'confirm', 1: 'cancel', 12: 'up', 13: 'down', 14: 'left', 15: 'right' };
const D_PAD = 12;
/** What either player may ask for. */
const SHARED = ['', 'confirm', 'pause', 'restart'];

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    // A permissions policy or an insecure page can forbid gamepads.
    return [];
  }
}

/** Gamepads send no events, so they are polled: but only while one is connected and may steer this game. */
export class Gamepads {
  #commands: Commands;
  #down = new Map<string, Command>();
  #sticks: Record<string, Stick> = {};

  constructor(commands: Commands) {
    this.#commands = commands;
  }

  /** Says whether to poll again. In a game for two, the second pad's actions are spelt like `2:left`. */
  poll(choice: unknown, focused: boolean, map: PadMap, forTwo: boolean): boolean {
    const listening = choice === 'auto' ? focused : choice !== 'off';
    const pads = listening ? connectedPads() : [];
    const first = pads.find(({ index }) => choice === 'auto' || choice === index);
    const second = forTwo && pads.find((pad) => pad !== first);
    const heard = pads.filter((pad) => choice === 'auto' || pad === first || pad === second);
    const before = this.#down;
    this.#down = new Map();
    for (const pad of heard) {
      for (const button of this.#pressed(pad)) {
        const plain = map[button] ?? '';
        const name = pad === second && !SHARED.includes(plain) ? `2:${plain}` : plain;
        this.#down.set(`pad ${pad.index} ${button}`, { name, nav: NAV[button], pad: true });
      }
    }
    for (const holder of before.keys()) if (!this.#down.has(holder)) this.#commands.letGo(holder);
    for (const [holder, command] of this.#down) if (!before.has(holder)) this.#commands.hold(holder, command);
    return heard.length > 0;
  }

  #pressed(pad: Gamepad): number[] {
    const pressed = pad.buttons.flatMap((button, i) => (button.pressed ? [i] : []));
    const way = (this.#sticks[`${pad.index} ${pad.id}`] ??= new Stick()).read(pad);
    return way < 0 ? pressed : [...pressed, D_PAD + way];
  }
}
